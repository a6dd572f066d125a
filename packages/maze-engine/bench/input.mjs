import { createGrid, createRandom } from '../dist/index.js';

/** Open ground, with a share of its tiles walled at random. Its four corners are left clear. */
export function scatteredWalls(side, share) {
  const grid = createGrid(side, side);
  const random = createRandom('walls');
  const nearEdge = (at) => at < 3 || at >= side - 3;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) grid.tiles[y * side + x] = (nearEdge(x) && nearEdge(y)) || !random.chance(share);
  }
  return grid;
}

export function expectSame(what, ours, theirs) {
  if (Math.abs(ours - theirs) > 1e-6) throw new Error(`${what}: we found ${ours}, the peer ${theirs}`);
}
