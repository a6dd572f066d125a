import { checkObject, refuse } from '../check';
import { MazeError } from '../errors';
import { checkGrid, checkPoints, contains, createGrid, type Grid, OPEN, type Point, WALL } from '../grid';

export interface FormatOptions {
  /** Tiles to mark, such as a solution. Null, the result of a failed search, marks none. */
  readonly path?: readonly Point[] | null;
}

/** The characters that a format has for open tiles and for walls. */
interface Legend {
  readonly open: string;
  readonly wall: string;
}

/** Where a text's rows are, and how they are written. */
interface Layout {
  readonly firstRow: number;
  readonly width: number;
  readonly legend: Legend;
}

const PLAIN: Legend = { open: '.*', wall: '#' };
/** Ground and swamp are open. Trees, water and what is out of bounds are not. */
const MOVING_AI: Legend = { open: '.GS', wall: '@OTW' };
const HEADER_START = /^(type|height|width)\s/i;
const HEADER_LINE = /^(?:type\s+\S+|(height|width)\s+0*([1-9]\d*))$/i;

function readHeader(lines: readonly string[], top: number): Layout {
  const size = new Map<string, number>();
  let at = top;
  for (; lines[at]?.toLowerCase() !== 'map'; at++) {
    const entry = HEADER_LINE.exec(lines[at] ?? '');
    if (entry === null) throw new MazeError('bad-header', { line: at + 1 });
    if (entry[1] !== undefined) size.set(entry[1].toLowerCase(), Number(entry[2]));
  }
  const [width, height] = [size.get('width'), size.get('height')];
  if (width === undefined || height === undefined) throw new MazeError('bad-header', { line: at + 1 });
  const found = lines.length - at - 1;
  if (found !== height) throw new MazeError('wrong-height', { expected: height, found });
  return { firstRow: at + 1, width, legend: MOVING_AI };
}

/** One search of the whole row is much faster than a test of each tile. */
function checkRow(row: string, line: number, { width, legend }: Layout, indent: number): void {
  const stray = new RegExp(`[^${legend.open}${legend.wall}]`, 'u').exec(row);
  if (stray) throw new MazeError('bad-tile', { line, column: indent + stray.index + 1, character: stray[0] });
  if (row.length !== width) throw new MazeError('uneven-row', { line, expected: width, found: row.length });
}

/**
 * Reads rows of `#` and `.`, or a Moving AI `.map` file. White space around the text and around each row is ignored.
 *
 * @example
 * parseGrid('###\n#.#\n###').width; // 3
 */
export function parseGrid(text: string): Grid {
  if (typeof text !== 'string') refuse('text', 'a string', text);
  const written = text.trimEnd().split(/\r\n?|\n/);
  const lines = written.map((line) => line.trim());
  const top = lines.findIndex((line) => line !== '');
  const opening = lines[top];
  if (opening === undefined) throw new MazeError('empty-grid', {});
  const layout = HEADER_START.test(opening)
    ? readHeader(lines, top)
    : { firstRow: top, width: opening.length, legend: PLAIN };
  const rows = lines.slice(layout.firstRow);
  for (const [y, row] of rows.entries()) {
    const at = layout.firstRow + y;
    checkRow(row, at + 1, layout, written[at]?.indexOf(row) ?? 0);
  }
  return fillGrid(createGrid(layout.width, rows.length), rows, layout.legend);
}

function fillGrid(grid: Grid, rows: readonly string[], legend: Legend): Grid {
  const { width, tiles } = grid;
  const tileOf = new Uint8Array(128);
  for (const character of legend.open) tileOf[character.charCodeAt(0)] = OPEN;
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < width; x++) tiles[y * width + x] = tileOf[row.charCodeAt(x)] ?? WALL;
  }
  return grid;
}

/**
 * Rows of `#` and `.`, with `*` along `path` and no line break after the last. `parseGrid` reads them back.
 *
 * @example
 * formatGrid(generateMaze({ width: 5, height: 3, seed: 1 })); // '#####\n#...#\n#####'
 */
export function formatGrid(grid: Grid, options: FormatOptions = {}): string {
  checkGrid(grid);
  checkObject('options', options);
  const path = options.path ?? [];
  checkPoints('path', path);
  const { width, height, tiles } = grid;
  const [wall, open, mark] = ['#'.charCodeAt(0), '.'.charCodeAt(0), '*'.charCodeAt(0)];
  const codes = new Uint8Array(width * height);
  for (let tile = 0; tile < codes.length; tile++) codes[tile] = tiles[tile] === WALL ? wall : open;
  for (const point of path) {
    const tile = point.y * width + point.x;
    if (contains(grid, point) && codes[tile] === open) codes[tile] = mark;
  }
  // Spreading a typed array goes through its iterator, which is several times slower than `apply`.
  const row = (y: number): string =>
    Reflect.apply(String.fromCharCode, null, codes.subarray(y * width, (y + 1) * width));
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}
