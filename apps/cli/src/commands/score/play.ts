import { constants } from 'node:os';
import { writeWav } from '@laberinto/music-theory/audio';
import { lengthOf } from '../../formats/score/facts';
import { titleOf } from '../../formats/work-facts';
import { scoreOutputText } from '../../messages/score-output';
import { userError } from '../../messages/user-error';
import type { PlayOutcome, SoundPlayer } from '../../system/sound-player';
import type { Context, DefineCommand } from '../context';
import { addExamples } from '../options';
import { addPerformanceOptions, chosenBars, type PerformanceOptions, withInstrument } from './performance';
import { useScore } from './source';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A signal must not leave the player sounding, or its file behind. */
async function playUntilSignal(context: Context, player: SoundPlayer, wav: Uint8Array): Promise<PlayOutcome> {
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    context.exitCode = 128 + constants.signals[signal];
    player.stop();
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  const outcome = await player.play(wav);
  for (const signal of SIGNALS) process.off(signal, stop);
  return outcome;
}

async function play(context: Context, source: string, options: PerformanceOptions): Promise<void> {
  const { language } = context;
  const { createSoundPlayer } = await import('../../system/sound-player');
  const { wav, notice } = await useScore(context, source, options, ({ score }) => ({
    wav: writeWav(withInstrument(score, options), chosenBars(options)),
    notice: scoreOutputText[language].playing(titleOf(score, language), lengthOf(score, chosenBars(options))),
  }));
  const player = createSoundPlayer(context.host.env);
  if (!player) throw userError(scoreOutputText, (text) => text.noPlayer);
  context.tell(notice);
  const outcome = await playUntilSignal(context, player, wav);
  if (outcome === 'failed') throw userError(scoreOutputText, (text) => text.playerFailed);
}

export const definePlay: DefineCommand = (command, context) => {
  addPerformanceOptions(command.description(scoreOutputText[context.language].play), context).action(
    (source: string, options: PerformanceOptions) => play(context, source, options),
  );
  addExamples(command, context, [
    'laberinto score play fur-elise',
    'laberinto score play reels.abc --tune 3 --instrument violin',
  ]);
};
