import type { Trail } from "../../store/saved-game";

const POINT_EVERY_MS = 30;
const MOST_NUMBERS = 3 * 60_000;

const lastSpots = new WeakMap<Trail, [x: number, y: number]>();

export function extendTrail(trail: Trail, atMs: number, x: number, y: number): void {
  const [fromX, fromY] = lastSpots.get(trail) ?? [x, y];
  lastSpots.set(trail, [x, y]);
  trail.pathPx += Math.hypot(x - fromX, y - fromY);
  const isDue = atMs - (trail.points.at(-3) ?? -Infinity) >= POINT_EVERY_MS;
  if (isDue && trail.points.length < MOST_NUMBERS)
    trail.points.push(...[atMs, x, y].map(Math.round));
}
