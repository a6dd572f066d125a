import { MusicError } from '../errors';
import { MAX_BARS, MAX_NOTES } from '../score/limits';
import type { Bar, ParsedScore, Part } from '../score/model';
import { barCapacity } from '../time/meter';
import { warmLengths } from '../time/spans';
import type { Tempo } from '../time/tempo';
import { attribute, child, children, textOf, wholeOf, type XmlElement } from './element';
import { MAX_PARTS } from './limits';
import { addMeasure, createPart, finishPart, type PartDraft, padPart } from './part';
import type { ScoreState, SharedBar } from './state';
import { unpack } from './unpack';
import { scoreVocabulary } from './vocabulary';
import { type Consumer, parseXml } from './xml';

const ROOTS = ['score-partwise', 'score-timewise'];

interface Reading extends Consumer {
  readonly score: ScoreState;
  readonly parts: Map<string | XmlElement, PartDraft>;
  /** The measures that a timewise score has closed, and the most that any part has. */
  timewiseBars: number;
  bars: number;
}

/** Reads each part's measure as soon as it closes, so that the XML of only one is ever held. */
function takeMeasure(this: Reading, element: XmlElement, ancestors: readonly XmlElement[]): boolean {
  if (ancestors.length === 1 && element.name === 'measure') this.timewiseBars++;
  if (ancestors.length !== 2) return false;
  const [root = element, parent = element] = ancestors;
  // Partwise has measures inside parts, and timewise has parts inside measures.
  const [part, measure] = root.name === 'score-timewise' ? [element, parent] : [parent, element];
  if (part.name !== 'part' || measure.name !== 'measure') return false;
  const id = attribute(part, 'id');
  const key = part === parent ? part : (id ?? '');
  const draft = this.parts.get(key) ?? createPart(id, this.parts.size, this.score);
  this.parts.set(key, draft);
  this.bars = Math.max(this.bars, draft.measures.length + 1, this.timewiseBars + 1);
  refuseOverLimits(this.parts.size, this.bars);
  padPart(draft, this.timewiseBars);
  addMeasure(draft, element);
  return true;
}

function refuseOverLimits(parts: number, bars: number): void {
  if (parts > MAX_PARTS) throw new MusicError('too-many-parts', { limit: MAX_PARTS });
  if (bars > MAX_BARS) throw new MusicError('too-many-bars', { limit: MAX_BARS });
  if (bars * parts > MAX_NOTES) throw new MusicError('too-many-notes', { limit: MAX_NOTES });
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

function readPlayer(root: XmlElement, id: string | undefined, index: number): Omit<Part, 'bars'> {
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
  const score: ScoreState = { lengths: warmLengths(), tupletValues: new Map(), bars: [], warnings: [] };
  const reading: Reading = { score, parts: new Map(), timewiseBars: 0, bars: 0, take: takeMeasure };
  const root = parseXml(unpack(input), scoreVocabulary(), reading);
  if (!root || !ROOTS.includes(root.name)) throw new MusicError('not-musicxml', {});
  if (reading.bars === 0) throw new MusicError('no-music', {});
  const parts = [...reading.parts.values()].map((part, index) => {
    padPart(part, reading.bars);
    return { ...readPlayer(root, part.id, index), bars: finishPart(part) };
  });
  return { ...readHeading(root), bars: finishBars(score.bars.slice(0, reading.bars)), parts, warnings: score.warnings };
}
