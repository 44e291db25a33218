import { OPEN, type Position, SAFE, UNDECIDED } from "../position";

/**
 * Splits the undecided cells so that no number, shown now or later, touches two regions. Only the
 * mine total ties one to another.
 */
export function regionsOf(position: Position): number[][] {
  const { states, grid } = position;
  const { around } = grid;
  const seen = new Uint8Array(grid.length);
  const regions: number[][] = [];
  const join = (region: number[], cell: number) => {
    if (states[cell] !== UNDECIDED || seen[cell]) return;
    seen[cell] = 1;
    region.push(cell);
  };
  for (let start = 0; start < states.length; start++) {
    if (states[start] !== UNDECIDED || seen[start]) continue;
    const region: number[] = [];
    join(region, start);
    for (const cell of region) {
      for (let direction = 0; direction < 8; direction++) {
        const next = cell + around[direction]!;
        join(region, next);
        if (seen[next] || (states[next] !== OPEN && states[next] !== SAFE)) continue;
        seen[next] = 1;
        for (let onward = 0; onward < 8; onward++) join(region, next + around[onward]!);
      }
    }
    regions.push(region);
  }
  return regions;
}
