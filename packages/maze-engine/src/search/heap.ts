/** A binary heap of tiles, lowest priority first. Two arrays of numbers spare it an object for each entry. */
export class TileHeap {
  private readonly tiles: number[] = [];
  private readonly priorities: number[] = [];
  size = 0;

  push(tile: number, priority: number): void {
    const { tiles, priorities } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      const above = priorities[parent] ?? 0;
      if (above <= priority) break;
      tiles[at] = tiles[parent] ?? 0;
      priorities[at] = above;
      at = parent;
    }
    tiles[at] = tile;
    priorities[at] = priority;
  }

  pop(): number {
    const { tiles, priorities } = this;
    const first = tiles[0] ?? 0;
    const last = --this.size;
    const priority = priorities[last] ?? 0;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && (priorities[child + 1] ?? 0) < (priorities[child] ?? 0)) child++;
      const below = priorities[child] ?? 0;
      if (below >= priority) break;
      tiles[at] = tiles[child] ?? 0;
      priorities[at] = below;
      at = child;
    }
    tiles[at] = tiles[last] ?? 0;
    priorities[at] = priority;
    return first;
  }
}
