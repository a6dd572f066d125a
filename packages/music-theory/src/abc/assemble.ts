import { MusicError } from '../errors';
import type { Bar, Draft, ParsedScore, Part, PartBar } from '../score/model';
import { closeBar, placeSigns } from './bars';
import { settleRepeats } from './repeats';
import { spendBars } from './state';
import type { TuneState, VoiceState } from './types';

/** A bar has the signs that any voice gives it, and the length of the longest. */
function mergeBars(voices: readonly VoiceState[], count: number, tune: TuneState): Draft<Bar>[] {
  const bars: Draft<Bar>[] = [];
  let { tempo } = tune;
  for (let index = 0; index < count; index++) {
    let bar: Draft<Bar> | undefined;
    for (const voice of voices) {
      const own = voice.bars[index]?.bar;
      if (own && bar) bar = { ...own, ...bar, duration: own.duration.gt(bar.duration) ? own.duration : bar.duration };
      else bar ??= own;
    }
    bar ??= { duration: tune.lengths.zero.fraction };
    tempo = bar.tempo ?? tempo;
    if (tempo) bar.tempo = tempo;
    bars.push(bar);
  }
  return bars;
}

function toPart({ bars, settings: { name, program, key, clef } }: VoiceState, count: number): Part {
  const staves: PartBar[] = [];
  let previous = bars.find(Boolean)?.staff ?? { key, clef };
  for (let index = 0; index < count; index++) {
    const staff = bars[index]?.staff ?? { ...previous, voices: [] };
    staves.push(staff);
    previous = staff;
  }
  return { ...(name && { name }), ...(program !== undefined && { program }), bars: staves };
}

/** Puts the voices of a tune that has been read side by side, bar against bar. */
export function assemble(tune: TuneState): ParsedScore {
  const voices = [...tune.voices.values()].filter(({ bars }) => bars.some(Boolean));
  if (voices.length === 0) throw new MusicError('no-music', {});
  const count = Math.max(...voices.map(({ bars }) => bars.findLastIndex(Boolean) + 1));
  spendBars(tune, (voices.length - 1) * count);
  for (const voice of voices) {
    closeBar(tune, voice);
    placeSigns(voice, false);
  }
  const bars = mergeBars(voices, count, tune);
  settleRepeats(bars);
  const { title, composer, sectionOrder, warnings } = tune;
  return {
    ...(title && { title }),
    ...(composer && { composer }),
    bars,
    parts: voices.map((voice) => toPart(voice, count)),
    ...(sectionOrder && { sectionOrder }),
    warnings,
  };
}
