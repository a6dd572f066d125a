import { Text } from 'ink';
import type { ReactElement } from 'react';
import { challengePassages, solutionLines } from '../../../formats/challenges/view';
import { pad, shorten, wrap } from '../../../formats/layout';
import { oneLine } from '../../../formats/safe-text';
import { linearPassage } from '../../../formats/typeset';
import type { EventOf } from '../../../game/events';
import { slipText } from '../../../messages/challenges/slips';
import { eventText } from '../../../messages/game/events';
import { type Look, MARGIN, useLook, useText } from '../look';
import { COLOURS } from '../theme';
import { Centred, type KeyHint, Lines, Page } from './page';
import { type Moment, STATUS_ROWS, StatusBar } from './status';

const FLAMES = [
  ['  (  ', ' ( ) ', ' (_) '],
  ['    )', '  ( )', ' (_/ '],
  ['(    ', '( )  ', ' \\_) '],
  ['     ', '  (  ', ' (_) '],
  ['     ', '     ', '  o  '],
  ['     ', '  (  ', '  .  '],
  ['  (  ', '   ) ', '  (  '],
];
const CANDLE = [' _|_ ', '|   |', '|   |', '|___|'];
const SHADES = { unicode: '▓▒░', ascii: '#:.' };

export const MISTAKE_FRAMES = FLAMES.length;

/** One frame of a candle going out while the dark closes in from both sides. */
export function MistakePage({ state, world, frame }: Moment & { readonly frame: number }): ReactElement {
  const { glyphs, width } = useLook();
  const [deep = '', ...fringe] = SHADES[glyphs];
  const picture = ['', ...(FLAMES[frame] ?? []), ...CANDLE, ''].map((row, y) => {
    const reach = Math.floor(((width / 2 - 10) * (frame + 1)) / MISTAKE_FRAMES) + (y % 2);
    const dark = [deep.repeat(reach), ...fringe];
    return dark.join('') + pad(row, width - 2 * (reach + fringe.length), 'center') + dark.toReversed().join('');
  });
  return (
    <Page header={<StatusBar state={state} world={world} />} keys={[]}>
      <Centred>
        <Lines lines={picture} color={frame < MISTAKE_FRAMES - 2 ? COLOURS.blood : COLOURS.shadow} />
        <Text bold>{useText(eventText).wrong(oneLine(world.settings.name))}</Text>
      </Centred>
    </Page>
  );
}

/** The problem, the player's answer with any slip that it shows, and the worked solution, in pages that fit. */
export function solutionPages({ challenge, typed, slip }: EventOf<'wrong'>, look: Look): string[][] {
  const { language, glyphs } = look;
  const width = look.columns - 2 * MARGIN;
  const lines = [
    ...wrap(linearPassage(challengePassages(challenge, language).prompt, look), width),
    shorten(`${eventText[language].yourAnswer}: ${oneLine(typed)}`, width),
    ...(slip ? wrap(slipText[language][slip].advice, width) : []),
    '',
    ...solutionLines(challenge, { language, glyphs, width }),
  ];
  const height = look.rows - STATUS_ROWS - 2;
  // The last page is filled from above, so that no formula is seen only in halves.
  return Array.from({ length: Math.ceil(lines.length / height) }, (_, page) =>
    lines.slice(Math.max(0, Math.min(page * height, lines.length - height))).slice(0, height),
  );
}

interface SolutionProps extends Moment {
  readonly mistake: EventOf<'wrong'>;
  readonly page: number;
}

export function SolutionPage({ state, world, mistake, page }: SolutionProps): ReactElement {
  const [text, pages] = [useText(eventText), solutionPages(mistake, useLook())];
  const onward = page < pages.length - 1 ? 'more' : state.lives > 0 ? 'newChallenge' : 'results';
  const keys: KeyHint[] = [['enter', onward]];
  return (
    <Page
      header={<StatusBar state={state} world={world} />}
      title={`${text.solution}. ${text.lifeLost(mistake.points)}`}
      keys={page > 0 ? [['Esc', 'back'], ...keys] : keys}
    >
      <Lines lines={pages[page] ?? pages.at(-1) ?? []} />
    </Page>
  );
}
