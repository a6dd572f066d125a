import type { Pitch } from '../pitch/pitch';
import { openBar } from './bars';
import { decorationNamed } from './decorations';
import { addEvent, advance, decorate, sounding, spell } from './events';
import type { Span } from './lengths';
import { ACCIDENTALS } from './staff-field';
import { currentVoice, excerpt, type TuneState, type VoiceState, warn } from './state';

/** Reads what starts at `tune.at`, and returns the index after it, or `undefined` if it is not there. */
export type TokenReader = (tune: TuneState, line: string) => number | undefined;

const LENGTH = String.raw`(\d{0,8})(\/{0,8})(\d{0,8})`;
const NOTE = /* @__PURE__ */ new RegExp(
  String.raw`(?:(\^{1,3}|_{1,3}|=)(\d*\/\d*)?)?([A-Ga-g])([,']{0,8})${LENGTH}`,
  'y',
);
const REST = /* @__PURE__ */ new RegExp(`[zx]${LENGTH}`, 'y');
const CHORD_END = /* @__PURE__ */ new RegExp(`.${LENGTH}`, 'y');
const IN_CHORD = /!([^!]*)!|"[^"]*"|./y;

export function match(pattern: RegExp, line: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(line);
}

/** A length times `3`, `3/2`, `/` or `//`. */
function scaled({ lengths }: TuneState, length: Span, top = '', slashes = '', bottom = ''): Span {
  if (top === '' && slashes === '') return length;
  const divisor = Number(bottom) > 0 ? Number(bottom) << (slashes.length - 1) : 1 << slashes.length;
  return lengths.times(length, top === '' ? 1 : Number(top), divisor);
}

function unitOf(tune: TuneState, voice: VoiceState): Span {
  return voice.settings.unit ?? tune.lengths.of(1, 8);
}

function pitchOf(tune: TuneState, voice: VoiceState, note: RegExpExecArray): Pitch {
  const sign = note[1];
  let octaves = 0;
  if (note[4]) for (const mark of note[4]) octaves += mark === ',' ? -1 : 1;
  // A microtone is taken as the whole accidental.
  if (note[2]) warn(tune, 'skipped', { text: excerpt(note[2]) });
  const accidental = sign === undefined ? undefined : ACCIDENTALS[sign];
  return spell(tune, voice, note[3] ?? 'C', octaves, accidental);
}

export const readNote: TokenReader = (tune, line) => {
  const note = match(NOTE, line, tune.at);
  if (!note) return undefined;
  const voice = currentVoice(tune);
  const length = scaled(tune, unitOf(tune, voice), note[5], note[6], note[7]);
  if (length.n === 0) warn(tune, 'skipped', { text: note[0] });
  else addEvent(tune, voice, [pitchOf(tune, voice, note)], length);
  return tune.at + note[0].length;
};

export const readRest: TokenReader = (tune, line) => {
  const [text = '', top, slashes, bottom] = match(REST, line, tune.at) ?? [];
  const voice = currentVoice(tune);
  const length = scaled(tune, unitOf(tune, voice), top, slashes, bottom);
  if (length.n === 0) openBar(tune, voice);
  else (text.startsWith('z') ? addEvent : advance)(tune, voice, [], length);
  return tune.at + text.length;
};

interface Group {
  readonly letters: Pitch[];
  readonly tied: number[];
  /** That of the first note. */
  length?: Span;
}

/** The notes between the brackets of a chord or of grace notes. */
function readGroup(tune: TuneState, voice: VoiceState, inside: string): Group {
  const group: Group = { letters: [], tied: [] };
  for (let at = 0; at < inside.length; ) {
    const note = match(NOTE, inside, at);
    const [text = ' ', name] = note ?? match(IN_CHORD, inside, at) ?? [];
    at += text.length;
    if (note) {
      group.letters.push(pitchOf(tune, voice, note));
      group.length ??= scaled(tune, unitOf(tune, voice), note[5], note[6], note[7]);
    } else if (text === '-') group.tied.push(group.letters.length - 1);
    else if (!/^["\s()<>/`]/.test(text)) {
      const decoration = decorationNamed(name ?? tune.symbols[text] ?? '');
      if (decoration) decorate(voice, decoration);
      else warn(tune, 'skipped', { text: excerpt(text) });
    }
  }
  return group;
}

/** `[CEG]2` or the old `+CEG+`, given what stands between the brackets. It lasts as long as its first note. */
export function readChord(tune: TuneState, line: string, inside: string): number {
  const voice = currentVoice(tune);
  const end = tune.at + 1 + inside.length;
  const [text = '', top, slashes, bottom] = match(CHORD_END, line, end) ?? [];
  const { letters, tied, length: first } = readGroup(tune, voice, inside);
  const length = first && scaled(tune, first, top, slashes, bottom);
  if (length?.n) {
    const { notes } = addEvent(tune, voice, letters, length);
    for (const index of tied) if (notes[index]) notes[index].tied = true;
  } else warn(tune, 'skipped', { text: excerpt(line.slice(tune.at, end + text.length)) });
  return end + text.length;
}

const MAX_GRACES = 64;

export function readGraces(tune: TuneState, inside: string): void {
  const voice = currentVoice(tune);
  const added = readGroup(tune, voice, inside).letters.map((pitch) => sounding(voice, pitch));
  const graces = [...(voice.marks?.graces ?? []), ...added].slice(0, MAX_GRACES);
  if (graces.length > 0) voice.marks = { ...voice.marks, graces };
}
