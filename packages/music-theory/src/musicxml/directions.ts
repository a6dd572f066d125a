import type { Signs } from '../score/model';
import { signsFromWords } from '../score/words';
import { durationOf } from '../time/figures';
import { DEFAULT_TEMPO, type Tempo, tempoFromWords } from '../time/tempo';
import { readDynamic } from './marks';
import { type MeasureState, type PartState, sharedBar } from './state';
import { readFigure } from './timing';
import { attribute, child, children, textOf, type XmlElement } from './xml';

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
function soundedSigns(sound: XmlElement | undefined, worded: Signs | undefined): Signs | undefined {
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
  return signsFromWords(contents.find(({ name }) => name === 'segno' || name === 'coda')?.name ?? '');
}

/** The metronome mark gives the beat. `<sound>` gives the speed, in quarter notes, and is what a player follows. */
function readTempo(metronome: XmlElement | undefined, sound: XmlElement | undefined, text: string): Tempo | undefined {
  const figure = metronome && readFigure(metronome, 'beat-unit', 'beat-unit-dot');
  const marked = figure && Number(/\d+(\.\d+)?/.exec(textOf(metronome, 'per-minute') ?? '')?.[0]);
  const beat = figure && marked ? durationOf(figure) : DEFAULT_TEMPO.beat;
  const sounded = Math.round((25 * Number(attribute(sound, 'tempo'))) / beat.valueOf()) / 100;
  const bpm = [sounded, marked].find((speed = 0) => speed >= MIN_BPM && speed <= MAX_BPM);
  return bpm === undefined ? undefined : { beat, bpm, ...(/\p{L}{2}/u.test(text) && { text }) };
}

/** Reads a `<direction>`, or a `<sound>` on its own. */
export function readDirection(direction: XmlElement, measure: MeasureState, state: PartState): void {
  const contents = children(direction, 'direction-type').flatMap((type) => type.children);
  const sound = direction.name === 'sound' ? direction : child(direction, 'sound');
  if (contents.length === 0 && !sound) return;
  for (const element of contents)
    if (element.name === 'dynamics') state.dynamic = readDynamic(element) ?? state.dynamic;

  const words = wordsOf(contents);
  // A bar has one tempo and starts its coda at its beginning, so what stands late in it belongs to the next.
  const { n, d } = measure.time;
  const isLate = n > 0 && (!state.meter || 2 * n * state.meter.unit >= d * state.meter.count);
  const [bar, nearest] = [sharedBar(state), sharedBar(state, isLate ? 1 : 0)];
  const worded = words ? (signsFromWords(words) ?? drawnSign(contents)) : undefined;
  const signs = soundedSigns(sound, worded);
  if (!signs && worded?.coda) nearest.signs.coda = true;
  else Object.assign(bar.signs, signs ?? worded, bar.signs.jump?.until && { jump: bar.signs.jump });

  const metronome = contents.find(({ name }) => name === 'metronome');
  const tempo = readTempo(metronome, sound, words);
  if (tempo && (n === 0 || !nearest.tempo)) nearest.tempo = tempo;
  if (words) nearest.wordedTempo ??= tempoFromWords(words, state.meter);
}
