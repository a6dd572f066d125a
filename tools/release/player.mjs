// Wins a game as any other program could: by `play --json`, with the answers of `worksheet --id`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { run } from '../run.mjs';

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const MOST_TURNS = 5000;

/** The first step toward the nearest of the `targets` tiles, or nothing if none can be reached. */
function stepToward({ map, player }, targets) {
  const reached = new Map([[`${player.x},${player.y}`, player]]);
  for (const from of reached.values()) {
    for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
      const to = { x: from.x + dx, y: from.y + dy, first: from.first ?? direction };
      const tile = map[to.y]?.[to.x] ?? '#';
      if (targets.includes(tile)) return to.first;
      if ('.?'.includes(tile) && !reached.has(`${to.x},${to.y}`)) reached.set(`${to.x},${to.y}`, to);
    }
  }
}

export async function winGame(laberinto, options) {
  const answerTo = async ({ id }) =>
    JSON.parse(await run(laberinto, ['worksheet', '--id', id, '--json'], options)).answer;
  const args = ['play', '--json', '--name', 'Ada', '--work', 'ode-to-joy', '--seed', 'release', '--length', 'short'];
  const game = spawn(laberinto, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(game, 'close');
  let state;
  let turns = 0;
  try {
    for await (const line of createInterface(game.stdout)) {
      state = JSON.parse(line);
      assert.ok(turns++ < MOST_TURNS, `The game goes nowhere: ${line}`);
      if (state.status === 'challenge') game.stdin.write(`answer ${await answerTo(state.challenge)}\n`);
      if (state.status === 'exploring') game.stdin.write(`${stepToward(state, 'MD') ?? stepToward(state, 'G')}\n`);
    }
  } finally {
    game.stdin.end();
  }
  assert.deepEqual({ status: state?.status, lives: state?.lives }, { status: 'victory', lives: 3 });
  assert.deepEqual(await closed, [0, null]);
}
