import type { Signs } from '../score/model';
import { signsFromWords } from '../score/words';
import { durationOf } from '../time/figures';
import { DEFAULT_TEMPO, type Tempo, tempoFromWords } from '../time/tempo';
import { attribute, child, children, textOf, type XmlElement } from './element';
import { readDynamic } from './marks';
import { type MeasureState, type PartState, sharedBar } from './state';
import { readFigure } from './timing';

const [MIN_BPM, MAX_BPM] = [1, 2000];
/** Anything longer is prose. */
const MAX_WORDS_LENGTH = 200;

/** Without the formatting tags that MuseScore leaves in, and with the signs of music fonts spelled out. */
function wordsOf(contents: readonly XmlElement[]): string {
  return contents
    .map(({ name, text }) =>
      name === 'words' || name === 'symbol' ? text : name === 'segno' || name === 'coda' ? ` ${name} ` : '',
    )
    .join('')
    .slice(0, MAX_WORDS_LENGTH)
    .replace(/<[^<>]*>/g, ' ')
    .replaceAll('\ue047', ' segno ')
    .replaceAll('\ue048', ' coda ')
    .replace(/\p{Co}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What `<sound>` says to do. Only the words beside it can say where a jump ends. */
function soundedSigns(sound: XmlElement, worded: Signs | undefined): Signs | undefined {
  const has = (name: string): boolean => ![undefined, 'no'].includes(attribute(sound, name));
  const to = has('dacapo') ? 'start' : has('dalsegno') ? 'segno' : undefined;
  const signs: Signs = {
    ...(to && { jump: { ...worded?.jump, to } }),
    ...(has('segno') && { segno: true }),
    ...(has('coda') && { coda: true }),
    ...(has('tocoda') && { toCoda: true }),
    ...(has('fine') && { fine: true }),
  };
  return Object.keys(signs).length > 0 ? signs : undefined;
}

function drawnSign(contents: readonly XmlElement[]): Signs | undefined {
  const sign = contents.find(({ name }) => name === 'segno' || name === 'coda');
  return sign && signsFromWords(sign.name);
}

/** The metronome mark gives the beat. `<sound>` gives the speed, in quarter notes, and is what a player follows. */
function readTempo(metronome: XmlElement | undefined, sound: XmlElement | undefined, text: string): Tempo | undefined {
  if (!metronome && !sound) return undefined;
  const figure = metronome && readFigure(metronome, 'beat-unit', 'beat-unit-dot');
  const marked = figure && Number(/\d+(\.\d+)?/.exec(textOf(metronome, 'per-minute') ?? '')?.[0]);
  const beat = figure && marked ? durationOf(figure) : DEFAULT_TEMPO.beat;
  const sounded = Math.round((25 * Number(attribute(sound, 'tempo'))) / beat.valueOf()) / 100;
  const bpm = [sounded, marked].find((speed = 0) => speed >= MIN_BPM && speed <= MAX_BPM);
  return bpm === undefined ? undefined : { beat, bpm, ...(/\p{L}{2}/u.test(text) && { text }) };
}

function placeSigns(signs: Signs | undefined, isSounded: boolean, isLate: boolean, state: PartState): void {
  const own = sharedBar(state).signs;
  if (signs?.coda && !isSounded) sharedBar(state, isLate ? 1 : 0).signs.coda = true;
  else if (signs) Object.assign(own, signs, own.jump?.until && { jump: own.jump });
}

/** Reads a `<direction>`, or a `<sound>` on its own. */
export function readDirection(direction: XmlElement, { time }: MeasureState, state: PartState): void {
  const contents: XmlElement[] = [];
  for (const type of children(direction, 'direction-type')) {
    for (const element of type.children) {
      if (element.name === 'dynamics') state.dynamic = readDynamic(element) ?? state.dynamic;
      else contents.push(element);
    }
  }
  const sound = direction.name === 'sound' ? direction : child(direction, 'sound');
  // Most directions are hairpins, pedals or dynamics, and nothing more.
  if (contents.length === 0 && Object.keys(sound?.attributes ?? {}).every((name) => name === 'dynamics')) return;

  // A bar has one tempo and starts its coda at its beginning, so what stands late in it belongs to the next.
  const isLate = time.n > 0 && (!state.meter || 2 * time.n * state.meter.unit >= time.d * state.meter.count);
  const words = wordsOf(contents);
  const worded = words ? (signsFromWords(words) ?? drawnSign(contents)) : undefined;
  const sounded = sound && soundedSigns(sound, worded);
  placeSigns(sounded ?? worded, sounded !== undefined, isLate, state);

  const nearest = sharedBar(state, isLate ? 1 : 0);
  const tempo = readTempo(
    contents.find(({ name }) => name === 'metronome'),
    sound,
    words,
  );
  if (tempo && (time.n === 0 || !nearest.tempo)) nearest.tempo = tempo;
  if (words) nearest.wordedTempo ??= tempoFromWords(words, state.meter);
}
