import { checkObject, checkWhole, lookUp } from '../check';
import { checkGrid, checkPoint, checkPoints, type Grid, type Point, WALL } from '../grid';
import type { FormatOptions } from './text';

/** `lines` outlines the walls, which spares ink. `blocks` fills their tiles. */
export type WallStyle = 'lines' | 'blocks';

export interface SvgOptions extends FormatOptions {
  /** By default `lines` for a grid of odd sides, as mazes are, and `blocks` for any other. */
  readonly walls?: WallStyle;
  /** Tiles to mark with a disc and with a square. By default, the ends of `path`. */
  readonly start?: Point;
  readonly goal?: Point;
  /** Pixels to a tile. Without it, the picture fills the page or the element that holds it. */
  readonly tileSize?: number;
}

const MAX_TILE_SIZE = 1000;
const MARGIN = 1;
/** On a large map, the path and its ends grow with the picture so that they still show. */
const TILES_PER_MARK = 128;
/** Dark enough to show on a black-and-white printer. */
const PATH_COLOUR = '#d1342f';

/** Writes a stroke for each unbroken run of the places, along each line, that pass `test`. */
function strokes(
  lines: number,
  length: number,
  test: (line: number, at: number) => boolean,
  stroke: (line: number, from: number, count: number) => string,
): string {
  return Array.from({ length: lines }, (_, line) => {
    const runs: string[] = [];
    for (let at = 0; at < length; at++) {
      const from = at;
      while (at < length && test(line, at)) at++;
      if (at > from) runs.push(stroke(line, from, at - from));
    }
    return runs.join('');
  }).join('');
}

function drawBlocks({ width, height, tiles }: Grid): string {
  const isWall = (y: number, x: number): boolean => tiles[y * width + x] === WALL;
  const rows = strokes(height, width, isWall, (y, x, count) => `M${x - 0.5} ${y}h${count}`);
  return `<path d="${rows}" stroke="#000"/>`;
}

/** Joins the centres of neighbouring walls wherever there is floor beside them, so solid rock stays white. */
function drawLines({ width, height, tiles }: Grid): string {
  const isFloor = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && tiles[y * width + x] !== WALL;
  const joins = (x: number, y: number, dx: number, dy: number): boolean =>
    !isFloor(x, y) &&
    !isFloor(x + dx, y + dy) &&
    (isFloor(x + dy, y + dx) || isFloor(x - dy, y - dx) || isFloor(x + 1, y + 1) || isFloor(x + dx - dy, y + dy - dx));
  const joinsRight = (y: number, x: number): boolean => x >= 0 && x < width - 1 && joins(x, y, 1, 0);
  const joinsDown = (x: number, y: number): boolean => y >= 0 && y < height - 1 && joins(x, y, 0, 1);
  const isPillar = (y: number, x: number): boolean =>
    !isFloor(x, y) &&
    !(joinsRight(y, x) || joinsRight(y, x - 1) || joinsDown(x, y) || joinsDown(x, y - 1)) &&
    (isFloor(x - 1, y) || isFloor(x + 1, y) || isFloor(x, y - 1) || isFloor(x, y + 1));
  const lines =
    strokes(height, width, joinsRight, (y, x, count) => `M${x} ${y}h${count}`) +
    strokes(width, height, joinsDown, (x, y, count) => `M${x} ${y}v${count}`) +
    strokes(height, width, isPillar, (y, x, count) => `M${x} ${y}h${count - 1}`);
  return `<path d="${lines}" stroke="#000" stroke-width=".3" stroke-linecap="square"/>`;
}

const WALL_STYLES: Readonly<Record<WallStyle, (grid: Grid) => string>> = { lines: drawLines, blocks: drawBlocks };

function drawPath(path: readonly Point[], thickness: number): string {
  const corners = path.filter((point, at) => {
    const [before, after] = [path[at - 1], path[at + 1]];
    return !before || !after || before.x + after.x !== 2 * point.x || before.y + after.y !== 2 * point.y;
  });
  const points = corners.map(({ x, y }) => `${x},${y}`).join(' ');
  return `<polyline points="${points}" fill="none" stroke="${PATH_COLOUR}" stroke-width="${thickness}" stroke-linejoin="round"/>`;
}

/**
 * A picture of the grid to print or show, with a solution if `path` is given.
 *
 * @example
 * formatSvg(maze, { path: shortestPath(maze, start, goal) });
 */
export function formatSvg(grid: Grid, options: SvgOptions = {}): string {
  checkGrid(grid);
  checkObject('options', options);
  const path = options.path ?? [];
  checkPoints('path', path);
  const isMaze = grid.width % 2 === 1 && grid.height % 2 === 1;
  const { walls = isMaze ? 'lines' : 'blocks', start = path[0], goal = path.at(-1), tileSize } = options;
  if (start !== undefined) checkPoint('start', start);
  if (goal !== undefined) checkPoint('goal', goal);
  if (tileSize !== undefined) checkWhole('tileSize', tileSize, 1, MAX_TILE_SIZE);
  const drawWalls = lookUp('walls', WALL_STYLES, walls);
  const [corner, width, height] = [-0.5 - MARGIN, grid.width + 2 * MARGIN, grid.height + 2 * MARGIN];
  const mark = walls === 'blocks' ? Math.ceil(Math.max(width, height) / TILES_PER_MARK) : 1;
  const size = tileSize === undefined ? '' : ` width="${width * tileSize}" height="${height * tileSize}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${corner} ${corner} ${width} ${height}"${size}>`,
    `<rect x="${corner}" y="${corner}" width="${width}" height="${height}" fill="#fff"/>`,
    drawWalls(grid),
    path.length > 1 && drawPath(path, mark / 2),
    start && `<circle cx="${start.x}" cy="${start.y}" r="${(mark * 5) / 8}" fill="${PATH_COLOUR}"/>`,
    goal &&
      `<rect x="${goal.x - mark / 2}" y="${goal.y - mark / 2}" width="${mark}" height="${mark}" fill="${PATH_COLOUR}"/>`,
    '</svg>',
  ]
    .filter(Boolean)
    .join('\n');
}
