import { type Dice, roll } from '../dice';
import { MazeError } from '../errors';
import { type Point, WALL } from '../grid';
import { countExits, pointAt } from '../search/field';
import type { Survey } from './survey';

/** Where a key or an item lies. */
export interface Spot extends Point {
  /** The number of doors between the start and this tile. */
  readonly region: number;
  readonly deadEnd: boolean;
}

/** The kinds of free tile, from the best hiding place to the worst. */
const DEAD_END = 0;
const OFF_ROUTE = 1;
const ON_ROUTE = 2;
const KINDS = [DEAD_END, OFF_ROUTE, ON_ROUTE] as const;

/** Hands out the free tiles of each region at random, dead ends first. */
export class Spots {
  /** By region, then by kind. */
  private readonly free: [number[], number[], number[]][];
  private nextRegion = 0;

  constructor(
    private readonly survey: Survey,
    regions: Int32Array,
    doorSteps: readonly number[],
    private readonly dice: Dice,
  ) {
    const { field, route, anchors, branches } = survey;
    this.free = Array.from({ length: doorSteps.length + 1 }, () => [[], [], []]);
    const add = (tile: number, kind: (typeof KINDS)[number]): void => {
      this.free[regions[anchors[tile] ?? 0] ?? 0]?.[kind].push(tile);
    };
    for (const tile of branches) {
      if (field.tiles[tile] !== WALL) add(tile, countExits(field, tile) === 1 ? DEAD_END : OFF_ROUTE);
    }
    const taken = new Set([0, ...doorSteps, route.length - 1]);
    for (const [step, tile] of route.entries()) if (!taken.has(step)) add(tile, ON_ROUTE);
  }

  takeIn(region: number): Spot {
    for (const kind of KINDS) {
      const spot = this.take(region, kind);
      if (spot) return spot;
    }
    throw new MazeError('no-free-tile', { region });
  }

  /** Regions take turns, but a dead end in any of them comes before a corridor. */
  takeAnywhere(): Spot {
    for (const kind of KINDS) {
      for (let tries = 0; tries < this.free.length; tries++) {
        const spot = this.take(this.nextRegion++ % this.free.length, kind);
        if (spot) return spot;
      }
    }
    throw new MazeError('no-free-tile', { region: null });
  }

  private take(region: number, kind: (typeof KINDS)[number]): Spot | undefined {
    const tiles = this.free[region]?.[kind];
    if (tiles === undefined || tiles.length === 0) return undefined;
    const chosen = roll(this.dice, tiles.length);
    const tile = tiles[chosen] ?? 0;
    tiles[chosen] = tiles.at(-1) ?? 0;
    tiles.pop();
    return { ...pointAt(this.survey.field, tile), region, deadEnd: kind === DEAD_END };
  }
}
