import type { Bar, Draft, Signs, Voice } from '../score/model';
import { longer } from '../time/spans';
import { createLayer, nextBar, spendBars } from './state';
import type { Layer, TuneState, VoiceState } from './types';

const NO_VOICES: readonly Voice[] = [];

/** Opens a bar for the next note, if none is open. It takes the key, clef and meter now in force. */
export function openBar(tune: TuneState, voice: VoiceState): void {
  if (voice.open) return;
  spendBars(tune, 1);
  const { key, clef, transposition, meter } = voice.settings;
  const duration = tune.lengths.zero.fraction;
  const bar: Draft<Bar> = meter ? { duration, meter } : { duration };
  if (voice.ending) bar.ending = voice.ending;
  if (voice.next) Object.assign(bar, voice.next);
  voice.next = undefined;
  voice.open = { bar, staff: { key, clef, voices: NO_VOICES } };
  if (transposition) voice.open.staff.transposition = transposition;
  voice.bars.push(voice.open);
}

function takeVoice(layer: Layer, { lengths }: TuneState): Voice {
  const events = layer.events.slice(0, layer.size);
  const voice = layer.clef ? { events, clef: layer.clef } : { events };
  layer.size = 0;
  layer.time = lengths.zero;
  layer.clef = undefined;
  return voice;
}

export function closeBar(tune: TuneState, voice: VoiceState): void {
  const { open, layers, layer, layerIndex } = voice;
  if (open) {
    // A layer that sits a bar out has nothing to carry into the next.
    if (layers.length > layerIndex + 1) layers.length = layerIndex + 1;
    const isAlone = layerIndex === 0;
    open.bar.duration = (isAlone ? layer.time : layers.map(({ time }) => time).reduce(longer)).fraction;
    open.staff.voices = isAlone ? [takeVoice(layer, tune)] : layers.map((each) => takeVoice(each, tune));
    voice.open = undefined;
  }
  selectLayer(tune, voice, 0);
}

export function selectLayer(tune: TuneState, voice: VoiceState, index: number): void {
  voice.layer = voice.layers[index] ?? createLayer(tune);
  voice.layers[index] = voice.layer;
  voice.layerIndex = index;
  if (voice.accidentals.size > 0) voice.accidentals.clear();
}

/** Puts the waiting signs on the bar line that they are nearest to, given whether they stand before a note. */
export function placeSigns(voice: VoiceState, beforeNote: boolean): void {
  if (!voice.signs) return;
  const { segno, coda, ...closing } = voice.signs;
  const bar = voice.bars.at(-1)?.bar ?? nextBar(voice);
  Object.assign(bar, closing);
  if (segno) (beforeNote ? bar : nextBar(voice)).segno = true;
  if (coda) (beforeNote && voice.layer.time.n === 0 ? bar : nextBar(voice)).coda = true;
  voice.signs = undefined;
}

export function addSigns(voice: VoiceState, signs: Signs): void {
  // A bare "D.C." beside "D.C. al Fine" must not undo it.
  const jump = signs.jump?.until ? signs.jump : (voice.signs?.jump ?? signs.jump);
  voice.signs = { ...voice.signs, ...signs, ...(jump && { jump }) };
}

/** The dots on each side of a bar line, and the strokes between them. `::` has no strokes. */
function barLineShape(symbol: string): { before: number; strokes: string; after: number } {
  const [, before = '', strokes = '', after = ''] = /^(:*)(.*?)(:*)$/.exec(symbol) ?? [];
  if (strokes) return { before: before.length, strokes, after: after.length };
  return { before: symbol.length >> 1, strokes: '|', after: symbol.length >> 1 };
}

export function endBar(tune: TuneState, voice: VoiceState, symbol: string): void {
  closeBar(tune, voice);
  placeSigns(voice, false);
  if (symbol === '|' || symbol === '[|]') return;
  const { before, strokes, after } = barLineShape(symbol);
  const style = strokes.endsWith(']') ? 'final' : strokes === '|' ? undefined : 'double';
  const previous = voice.bars.at(-1)?.bar;
  if (previous && before > 0) previous.repeatEnd = before + 1;
  else if (previous && style && symbol !== ']') previous.barline = style;
  if (after > 0) nextBar(voice).repeatStart = true;
  // `[2 |:` opens a repeat under a bracket that has no bar yet.
  const endingHasBars = previous?.ending === voice.ending;
  if ((style || before > 0 || after > 0) && endingHasBars) voice.ending = undefined;
}

export function startEnding(tune: TuneState, voice: VoiceState, passes: readonly number[]): void {
  closeBar(tune, voice);
  const previous = voice.bars.at(-1)?.bar.ending;
  voice.ending = passes;
  for (const layer of voice.layers) {
    if (!previous) layer.tiedIntoEndings = layer.tied;
    else if (previous.join() !== passes.join()) layer.tied = layer.tiedIntoEndings;
  }
}
