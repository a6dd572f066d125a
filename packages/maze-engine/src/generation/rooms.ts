import { checkArray, checkObject } from '../check';
import { MazeError } from '../errors';
import { type Grid, OPEN, type Point, type Size, WALL } from '../grid';
import { sidesOf, UNDUG } from './site';

/** A room's floor, from its top left tile. All four numbers are odd. */
export interface Room extends Point, Size {}

export function checkRooms(name: string, rooms: readonly Room[], maze: Size): void {
  checkArray(name, rooms);
  for (const room of rooms) {
    checkObject(name, room);
    const { x, y, width, height } = room;
    const odd = [x, y, width, height].every((value) => Number.isInteger(value) && value % 2 === 1);
    if (!odd || x + width >= maze.width || y + height >= maze.height) {
      throw new MazeError('bad-room', { x, y, width, height });
    }
  }
}

export function fillRoom({ width, tiles }: Grid, room: Room, state: number): void {
  for (let y = room.y; y < room.y + room.height; y++) {
    tiles.fill(state, y * width + room.x, y * width + room.x + room.width);
  }
}

function cellsOf({ width }: Grid, room: Room): number[] {
  const cells: number[] = [];
  for (let y = room.y; y < room.y + room.height; y += 2) {
    for (let x = room.x; x < room.x + room.width; x += 2) cells.push(y * width + x);
  }
  return cells;
}

/** Gives back to the site whatever a mask took from its rooms, with passages to the cells around. */
export function reserveRooms(site: Grid, rooms: readonly Room[]): void {
  const { tiles } = site;
  const sides = sidesOf(site);
  const masked = rooms.flatMap((room) => cellsOf(site, room)).filter((cell) => tiles[cell] === WALL);
  for (const room of rooms) fillRoom(site, room, UNDUG);
  for (const cell of masked) {
    for (const side of sides) if (tiles[cell + 2 * side] === UNDUG) tiles[cell + side] = UNDUG;
  }
}

/** Clears the rooms' floors and shuts the passages that entered them, which it returns. */
export function clearRooms(site: Grid, rooms: readonly Room[]): number[] {
  const { tiles } = site;
  const sides = sidesOf(site);
  const entrances: number[] = [];
  for (const cell of rooms.flatMap((room) => cellsOf(site, room))) {
    for (const side of sides) {
      if (tiles[cell + side] !== OPEN) continue;
      tiles[cell + side] = UNDUG;
      entrances.push(cell + side);
    }
  }
  for (const room of rooms) fillRoom(site, room, OPEN);
  return entrances;
}
