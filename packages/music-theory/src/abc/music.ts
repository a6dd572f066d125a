import { meterKind } from '../time/meter';
import { addSigns, endBar, openBar, selectLayer, startEnding } from './bars';
import { decorationNamed, signsInQuotes } from './decorations';
import { addSilentBars, breakRhythm, decorate } from './events';
import { applyField } from './fields';
import { match, readChord, readGraces, readNote, readRest, type TokenReader } from './notes';
import { currentVoice, excerpt, type TuneState, warn } from './state';
import { readPasses } from './time-fields';

const MAX_LAYERS = 64;
const MAX_NESTED_TUPLETS = 8;

/** The time that `(p` takes when it does not say. The rest take 3 in compound meters and 2 in others. */
const TUPLET_TIMES: Readonly<Record<number, number>> = { 2: 3, 3: 2, 4: 3, 6: 2, 8: 3 };

/** A reader for a token that a pattern finds. `apply` may still refuse it, by returning false. */
function token(pattern: RegExp, apply: (tune: TuneState, found: RegExpExecArray) => unknown = () => {}): TokenReader {
  return (tune, line) => {
    const found = match(pattern, line, tune.at);
    return found && apply(tune, found) !== false ? tune.at + found[0].length : undefined;
  };
}

function applyDecoration(tune: TuneState, name: string | undefined): boolean {
  const decoration = name === undefined ? undefined : decorationNamed(name);
  if (decoration) decorate(currentVoice(tune), decoration);
  return decoration !== undefined;
}

function applyEnding(tune: TuneState, list: string): boolean {
  const passes = readPasses(list);
  if (passes.length > 0) startEnding(tune, currentVoice(tune), passes);
  return passes.length > 0;
}

function applyTuplet(tune: TuneState, [, p, q, r]: RegExpExecArray): boolean {
  const { layer, settings } = currentVoice(tune);
  const actual = Number(p);
  const isCompound = settings.meter !== undefined && meterKind(settings.meter) === 'compound';
  const normal = Number(q) || (TUPLET_TIMES[actual] ?? (isCompound ? 3 : 2));
  if (layer.tuplets.length >= MAX_NESTED_TUPLETS) return false;
  layer.tuplets.push({ tuplet: { actual, normal }, left: Number(r) || actual });
  return true;
}

function applyOverlay(tune: TuneState): boolean {
  const voice = currentVoice(tune);
  if (voice.layerIndex >= MAX_LAYERS) return false;
  openBar(tune, voice);
  selectLayer(tune, voice, voice.layerIndex + 1);
  return true;
}

function applyTie(tune: TuneState): boolean {
  const notes = currentVoice(tune).layer.last?.notes;
  for (const note of notes ?? []) note.tied = true;
  return notes !== undefined;
}

function chordIn(pattern: RegExp): TokenReader {
  return (tune, line) => {
    const inside = match(pattern, line, tune.at)?.[1];
    return inside === undefined ? undefined : readChord(tune, line, inside);
  };
}

/** The readers to try, in turn, for each first character. Bounded patterns keep a damaged line linear. */
function createReaders(): (readonly TokenReader[] | undefined)[] {
  const skip = (tune: TuneState, [text]: RegExpExecArray): void => warn(tune, 'skipped', { text: excerpt(text) });
  const unclosed = (tune: TuneState, [text]: RegExpExecArray): void => warn(tune, 'unclosed', { text: text.charAt(0) });
  const symbol = token(/./y, (tune, [letter]) => applyDecoration(tune, tune.symbols[letter]));
  const barLine = token(
    /(\[\|\]|:{0,99}(?:\[?\|[|\]]{0,9}|\]\|*):{0,99}|:{2,8})(\d+(?:[-,]\d+){0,99})?/y,
    (tune, found) => {
      endBar(tune, currentVoice(tune), found[1] ?? '|');
      if (found[2]) applyEnding(tune, found[2]);
    },
  );
  const table: Readonly<Record<string, readonly TokenReader[]>> = {
    'ABCDEFGabcdefg^_=': [readNote],
    zx: [readRest],
    ZX: [
      token(/.(\d{0,4})/y, (tune, [text, count]) =>
        addSilentBars(tune, currentVoice(tune), Number(count || 1), text.startsWith('Z')),
      ),
    ],
    '|]': [barLine],
    ':': [barLine, token(/:(?=\[\d)/y, (tune) => endBar(tune, currentVoice(tune), ':|'))],
    '[': [
      token(/\[([A-Za-z]):([^\]|][^\]]{0,999}|)\]/y, (tune, [, letter = '', text = '']) =>
        applyField(tune, letter, text),
      ),
      token(/\[(\d+(?:[-,]\d+){0,99})\.?/y, (tune, [, list = '']) => applyEnding(tune, list)),
      barLine,
      chordIn(/\[([^[\]|]{0,999})\]/y),
      token(/\[/y, unclosed),
    ],
    '"': [
      token(/"((?:[^"\\]|\\.){0,999})"/y, (tune, [, text = '']) => {
        const signs = signsInQuotes(text);
        if (signs) addSigns(currentVoice(tune), signs);
      }),
      token(/"[^|]*/y, unclosed),
    ],
    '!': [
      token(/!([^!|]{1,40})!/y, (tune, [, name]) => applyDecoration(tune, name)),
      token(/![^!\s|[\]:]{1,40}!/y, skip),
      // Alone, it is an old way to break the printed line.
      token(/!/y),
    ],
    '+': [
      token(/\+([^+|]{1,40})\+/y, (tune, [, name]) => applyDecoration(tune, name)),
      chordIn(/\+([A-Ga-g^_=,'\d/\s-]{1,99})\+/y),
      token(/\+[^+\s|]{1,40}\+/y, skip),
    ],
    '{': [token(/\{([^{}|]{0,999})\}/y, (tune, [, inside = '']) => readGraces(tune, inside)), token(/\{/y, unclosed)],
    '(': [token(/\(([1-9]\d{0,3})(?::(\d{0,4})(?::(\d{0,4}))?)?/y, applyTuplet), token(/\([,']?/y)],
    '-': [token(/-/y, applyTie)],
    '<>': [token(/>{1,3}|<{1,3}/y, (tune, [text]) => breakRhythm(tune, currentVoice(tune), text))],
    '&': [token(/&/y, applyOverlay)],
    // A dot before a bar line, a tie or a slur only draws it dotted.
    '.': [token(/\.(?=[|-]|\((?!\d))/y), symbol],
    'HIJKLMNOPQRSTUVWhijklmnopqrstuvw~': [symbol],
    '%': [token(/.*/sy)],
    y: [token(/y[\d/]*/y)],
    // Spacing, slurs, line breaks and the characters that the standard reserves.
    ' \t\u00a0`)\\$*#;?@': [(tune) => tune.at + 1],
  };
  const byCode: (readonly TokenReader[] | undefined)[] = Array(256).fill(undefined);
  for (const [characters, readers] of Object.entries(table)) {
    for (const character of characters) byCode[character.charCodeAt(0)] = readers;
  }
  return byCode;
}

const READERS = /* @__PURE__ */ createReaders();

function readToken(tune: TuneState, line: string): number | undefined {
  for (const reader of READERS[line.charCodeAt(tune.at)] ?? []) {
    const end = reader(tune, line);
    if (end !== undefined) return end;
  }
  return undefined;
}

function reportSkipped(tune: TuneState, line: string, from: number, to: number): void {
  tune.at = from;
  warn(tune, 'skipped', { text: excerpt(line.slice(from, to)) });
}

/** Reads one line of the tune's body. A run of characters that mean nothing makes one warning. */
export function readMusic(tune: TuneState, line: string): void {
  let skippedFrom: number | undefined;
  for (let at = 0; at < line.length; ) {
    tune.at = at;
    const end = readToken(tune, line);
    if (end === undefined) skippedFrom ??= at;
    else if (skippedFrom !== undefined) {
      reportSkipped(tune, line, skippedFrom, at);
      skippedFrom = undefined;
    }
    at = end ?? at + 1;
  }
  if (skippedFrom !== undefined) reportSkipped(tune, line, skippedFrom, line.length);
}
