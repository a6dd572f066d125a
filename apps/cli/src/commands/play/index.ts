import { resumeCommand } from '../../formats/command-lines';
import { eventText } from '../../messages/game/events';
import { playText } from '../../messages/play';
import { userError } from '../../messages/user-error';
import { openServices, PlayerLeft, type Services } from '../../screens/services';
import type { GameRequest } from '../../screens/setup';
import { withCleanUp } from '../../system/shutdown';
import { isInteractive } from '../../system/terminal';
import type { Context, DefineCommand } from '../context';
import { addExamples } from '../options';
import { addPlayOptions, type PlayOptions, readRequest } from './options';

async function runInterface(options: PlayOptions, request: GameRequest, services: Services): Promise<void> {
  const resumed = options.resume
    ? (await import('../../screens/resume')).resumeLatest(services.archive, options.name)
    : undefined;
  if (options.json) return (await import('../../screens/json')).playJson(services, request, resumed);
  if (options.plain || !isInteractive(services.host))
    return (await import('../../screens/plain')).playPlain(services, request, resumed);
  return (await import('../../screens/full')).playFullScreen(services, request, resumed);
}

async function play(options: PlayOptions, context: Context): Promise<void> {
  if (options.json && (options.name === undefined || (options.work === undefined && !options.resume))) {
    throw userError(playText, (text) => text.jsonNeeds);
  }
  const request = await readRequest(options, context);
  const services = openServices(context.host, context.language, {
    // What other programs read must not depend on who played last.
    language: context.languageIsChosen || options.json ? context.language : undefined,
    sound: options.mute ? false : undefined,
    animation: options.animation ? undefined : false,
    ascii: options.ascii,
  });
  const { notices, preferences } = services;
  notices.deliverTo((notice) => context.tell(notice(preferences.language)));
  const leave = (): void => {
    const { inPlay, jukebox } = services;
    jukebox.stop();
    if (inPlay?.save() && !options.json)
      context.tell(eventText[preferences.language].saved(resumeCommand(inPlay.name)));
  };
  try {
    await withCleanUp(leave, () => runInterface(options, request, services));
  } catch (error) {
    if (!(error instanceof PlayerLeft)) throw error;
  }
}

export const define: DefineCommand = (command, context) => {
  addPlayOptions(command, context);
  addExamples(command, context, [
    'laberinto play',
    'laberinto play --work fur-elise --up-to equations --length short --seed 2B',
    'laberinto play --resume --name Ana',
  ]).action((options: PlayOptions) => play(options, context));
};
