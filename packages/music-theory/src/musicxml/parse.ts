import { Lengths } from '../abc/lengths';
import { MusicError } from '../errors';
import { MAX_BARS, MAX_NOTES } from '../score/limits';
import type { Bar, ParsedScore, Part } from '../score/model';
import { barCapacity } from '../time/meter';
import type { Tempo } from '../time/tempo';
import { MAX_PARTS } from './limits';
import { readPart } from './part';
import type { ScoreState, SharedBar } from './state';
import { unpack } from './unpack';
import { attribute, child, children, parseXml, textOf, wholeOf, type XmlElement } from './xml';

const DROPPED =
  'defaults encoding print stem beam lyric accidental notehead slur tuplet technical harmony figured-bass wedge pedal';
const ATTRIBUTED = 'score-part part creator note tie tied clef key time transpose barline ending repeat sound';

/** The measures of one part. In a timewise score they are `<part>` elements, and some may be missing. */
interface Track {
  readonly id?: string;
  readonly measures: (XmlElement | undefined)[];
}

function tracksOf(root: XmlElement): Track[] {
  if (root.name === 'score-partwise') {
    return children(root, 'part').map((part) => ({ id: attribute(part, 'id'), measures: children(part, 'measure') }));
  }
  if (root.name !== 'score-timewise') throw new MusicError('not-musicxml', {});
  const tracks = new Map<string | number, Track>();
  children(root, 'measure').forEach((measure, bar) => {
    children(measure, 'part').forEach((part, index) => {
      const id = attribute(part, 'id');
      const track = tracks.get(id ?? index) ?? { id, measures: [] };
      tracks.set(id ?? index, track);
      track.measures[bar] = part;
    });
  });
  return [...tracks.values()];
}

function countBars(tracks: readonly Track[]): number {
  if (tracks.length > MAX_PARTS) throw new MusicError('too-many-parts', { limit: MAX_PARTS });
  const count = Math.max(0, ...tracks.map(({ measures }) => measures.length));
  if (count === 0) throw new MusicError('no-music', {});
  if (count > MAX_BARS) throw new MusicError('too-many-bars', { limit: MAX_BARS });
  if (count * tracks.length > MAX_NOTES) throw new MusicError('too-many-notes', { limit: MAX_NOTES });
  return count;
}

const oneLine = (text: string | undefined): string | undefined => text?.replace(/\s+/g, ' ').trim();

function readHeading(root: XmlElement): Pick<ParsedScore, 'title' | 'composer'> {
  const credited = (type: string): string | undefined =>
    textOf(
      children(root, 'credit').find((credit) => textOf(credit, 'credit-type') === type),
      'credit-words',
    );
  const creator = children(child(root, 'identification'), 'creator').find(
    (one) => attribute(one, 'type') === 'composer',
  );
  const title = oneLine(
    textOf(root, 'movement-title') ?? textOf(child(root, 'work'), 'work-title') ?? credited('title'),
  );
  const composer = oneLine(creator?.text) || oneLine(credited('composer'));
  return { ...(title && { title }), ...(composer && { composer }) };
}

function readPlayer(root: XmlElement, { id }: Track, index: number): Omit<Part, 'bars'> {
  const listed = children(child(root, 'part-list'), 'score-part');
  const entry = id === undefined ? listed[index] : listed.find((candidate) => attribute(candidate, 'id') === id);
  const name = oneLine(textOf(entry, 'part-name') ?? textOf(child(entry, 'score-instrument'), 'instrument-name'));
  const program = wholeOf(child(entry, 'midi-instrument'), 'midi-program', 1, 128);
  return { ...(name && { name }), ...(program && { program: program - 1 }) };
}

function finishBars(shared: readonly SharedBar[]): Bar[] {
  let tempo: Tempo | undefined;
  return shared.map(({ signs, length, ...marked }) => {
    const text = marked.tempo?.text ?? marked.wordedTempo?.text;
    tempo = marked.tempo ? { ...marked.tempo, ...(text && { text }) } : (marked.wordedTempo ?? tempo);
    // A measure with nothing in it is a bar's rest.
    const duration = length.n === 0 && signs.meter ? barCapacity(signs.meter) : length.fraction;
    return { duration, ...signs, ...(tempo && { tempo }) };
  });
}

/**
 * Reads a MusicXML score, partwise or timewise, from its text or from the bytes of an .xml, .musicxml or .mxl file.
 * @example parseMusicXml(readFileSync('song.mxl')).parts.map(({ name }) => name); // ['Voice', 'Piano']
 */
export function parseMusicXml(input: string | Uint8Array | ArrayBuffer): ParsedScore {
  const filter = { dropped: new Set(DROPPED.split(' ')), attributed: new Set(ATTRIBUTED.split(' ')) };
  const root = parseXml(unpack(input), filter);
  const tracks = tracksOf(root);
  const count = countBars(tracks);
  const score: ScoreState = { lengths: new Lengths(), tupletValues: new Map(), bars: [], warnings: [] };
  const parts = tracks.map((track, index) => ({
    ...readPlayer(root, track, index),
    bars: readPart(track.measures, count, index, score),
  }));
  return { ...readHeading(root), bars: finishBars(score.bars.slice(0, count)), parts, warnings: score.warnings };
}
