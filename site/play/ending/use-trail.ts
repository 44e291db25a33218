import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Game } from "../../../core/contract/types";
import { CELL_PIXELS } from "../../../core/formats/replays/pixels";
import { drawnTall } from "../../text/place";
import type { Trail } from "../../store/saved-game";

const TAIL_MS = 1200;

const svg = (name: string) => document.createElementNS("http://www.w3.org/2000/svg", name);

/** Draws the pointer, and where it has just been, over the board. */
export function useTrail({ points }: Trail, { width, height }: Game, atMs: number): void {
  const [sheet, tail, tip] = useMemo(
    () => [svg("svg"), svg("polyline"), svg("circle")] as const,
    [],
  );
  const isTall = drawnTall.value;

  useLayoutEffect(() => {
    if (points.length === 0) return undefined;
    sheet.setAttribute("class", "trail");
    sheet.setAttribute("aria-hidden", "true");
    sheet.append(tail, tip);
    document.querySelector(".play .field")?.append(sheet);
    return () => sheet.remove();
  }, []);

  useLayoutEffect(() => {
    const turned = (across: number, down: number) => (isTall ? [down, across] : [across, down]);
    const spots: number[][] = [];
    for (let place = 0; points[place]! <= atMs; place += 3) {
      if (points[place]! < atMs - TAIL_MS) spots.length = 0;
      spots.push(turned(points[place + 1]!, points[place + 2]!));
    }
    const [x, y] = spots.at(-1) ?? [];
    sheet.setAttribute(
      "viewBox",
      `0 0 ${turned(width * CELL_PIXELS, height * CELL_PIXELS).join(" ")}`,
    );
    tail.setAttribute("points", spots.join(" "));
    for (const [name, value] of Object.entries({
      cx: x ?? 0,
      cy: y ?? 0,
      r: x === undefined ? 0 : 2.5,
    }))
      tip.setAttribute(name, `${value}`);
  }, [atMs, isTall]);
}
