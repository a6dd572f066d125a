import type { Bar, Draft, Signs, Voice } from '../score/model';
import { longer } from './lengths';
import { createLayer, spendBars, type TuneState, type VoiceBar, type VoiceState } from './state';

/** The bar that the next note goes in. It takes the key, clef and meter in force when it opens. */
export function openBar(tune: TuneState, voice: VoiceState): VoiceBar {
  if (voice.open) return voice.open;
  spendBars(tune, 1);
  const { key, clef, transposition, meter } = voice.settings;
  const bar: Draft<Bar> = { duration: tune.lengths.zero.fraction };
  if (meter) bar.meter = meter;
  if (voice.ending) bar.ending = voice.ending;
  voice.open = { bar: Object.assign(bar, voice.next), staff: { key, clef, voices: [] } };
  if (transposition) voice.open.staff.transposition = transposition;
  voice.next = {};
  voice.bars.push(voice.open);
  return voice.open;
}

export function closeBar(tune: TuneState, voice: VoiceState): void {
  const { open, layers } = voice;
  if (open) {
    let duration = tune.lengths.zero;
    const voices: Voice[] = [];
    for (const layer of layers) {
      if (voices.length > voice.layerIndex) break;
      voices.push(layer.clef ? { events: layer.events, clef: layer.clef } : { events: layer.events });
      duration = longer(duration, layer.time);
      layer.events = [];
      layer.time = tune.lengths.zero;
      layer.clef = undefined;
    }
    open.bar.duration = duration.fraction;
    open.staff.voices = voices;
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
  const bar = voice.bars.at(-1)?.bar ?? voice.next;
  Object.assign(bar, closing);
  if (segno) (beforeNote ? bar : voice.next).segno = true;
  if (coda) (beforeNote && voice.layer.time.n === 0 ? bar : voice.next).coda = true;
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
  if (after > 0) voice.next.repeatStart = true;
  // `[2 |:` opens a repeat under a bracket that has no bar yet.
  const endingHasBars = previous?.ending === voice.ending;
  if ((style || before > 0 || after > 0) && endingHasBars) voice.ending = undefined;
}

export function startEnding(tune: TuneState, voice: VoiceState, passes: readonly number[]): void {
  closeBar(tune, voice);
  voice.ending = passes;
  for (const layer of voice.layers) {
    if (passes.includes(1)) layer.beforeEndings = layer.last;
    else layer.last = layer.beforeEndings;
  }
}
