import { dimensionsOf } from "../mines";
import { tidyName } from "./bytes";
import { Covers } from "./covers";
import { CELL_PIXELS } from "./pixels";
import { OUR_PROGRAM } from "./rawvf-events";
import { type Button, type Click, type PlayRecord, type TrailPoint } from "./replay";

const FINEST_SQUARE = 256;
const PRESS_AND_RELEASE = { left: ["lc", "lr"], right: ["rc", "rr"], chord: ["mc", "mr"] } as const;
const LEVELS: Record<string, string> = {
  "8 8 10": "Beginner",
  "16 16 40": "Intermediate",
  "30 16 99": "Expert",
};

/** A game with a spread of 8, as RAWVF. Reading it back gives the same figures. */
export function writeRawvf(record: PlayRecord, player = ""): string {
  const { layout, lives = 1, clicks, trail = [] } = record;
  const { width, height, mines } = dimensionsOf(layout);
  const marks = clicks.some(({ action }) => action === "question");
  const covers = new Covers(layout, lives);
  const script = new Script(covers, squareSizeFor(trail), marks);
  let next = 0;
  for (const click of clicks) {
    for (; next < trail.length && trail[next]![0] <= click.atMs; next++) script.move(trail[next]!);
    script.click(click);
  }
  for (const point of trail.slice(next)) script.move(point);

  const name = tidyName(player);
  return [
    "RawVF_Version: Rev6",
    `Program: ${OUR_PROGRAM}`,
    ...(name ? [`Player: ${name}`] : []),
    `Level: ${LEVELS[`${width} ${height} ${mines}`] ?? "Custom"}`,
    `Width: ${width}`,
    `Height: ${height}`,
    `Mines: ${mines}`,
    `Marks: ${marks ? "On" : "Off"}`,
    ...(lives > 1 ? [`Lives: ${lives}`] : []),
    ...(covers.isOver ? [`Status: ${covers.status}`] : []),
    `SquareSize: ${script.side}`,
    `Time: ${seconds(clicks.at(-1)?.atMs ?? 0)}`,
    "Board:",
    ...layout.map((row) => row.replaceAll(".", "0")),
    "Events:",
    ...script.lines,
    "",
  ].join("\n");
}

const seconds = (atMs: number) => (atMs / 1000).toFixed(3);

/** RAWVF has whole pixels, so cells are made as large as the trail needs. */
function squareSizeFor(trail: readonly TrailPoint[]): number {
  for (let side = CELL_PIXELS; side < FINEST_SQUARE; side++) {
    const isWhole = (at: number) =>
      Math.abs((at * side) / CELL_PIXELS - Math.round((at * side) / CELL_PIXELS)) < 1e-6;
    if (trail.every(([, x, y]) => isWhole(x) && isWhole(y))) return side;
  }
  return FINEST_SQUARE;
}

/** The mouse events with which any program makes the same moves. */
class Script {
  readonly lines: string[] = [];
  readonly #covers: Covers;
  readonly #marks: boolean;
  #pointer = { x: -1, y: -1 };

  constructor(
    covers: Covers,
    readonly side: number,
    marks: boolean,
  ) {
    this.#covers = covers;
    this.#marks = marks;
  }

  move([atMs, x, y]: TrailPoint): void {
    const scaled = (at: number) => Math.round((at * this.side) / CELL_PIXELS);
    this.#pointer = { x: scaled(x), y: scaled(y) };
    this.#write(atMs, "mv", this.#pointer);
  }

  click(click: Click): void {
    const { action, button } = click;
    if (action === "open" || action === "chord") {
      this.#press(click, action === "open" ? "left" : "chord", button);
      this.#covers.play(click);
    } else if (this.#covers.needsMark(click)) this.#mark(click);
    else if (button !== "chord" && this.#covers.isOpen(click)) this.#press(click, button, button);
    else
      this.#press(
        { ...click, column: this.#covers.width },
        button === "right" ? "right" : "left",
        button,
      );
  }

  /** A mouse goes round the marks in turn, so it may need a press that the player did not. */
  #mark(click: Click): void {
    while (this.#covers.needsMark(click)) {
      const action = this.#covers.nextMark(click, this.#marks);
      this.#press(click, "right", action === click.action ? click.button : "nothing");
      this.#covers.play({ ...click, action });
    }
  }

  #press({ row, column, atMs }: Click, button: Button, countedAs: Button | "nothing"): void {
    const inside = (at: number, index: number) =>
      Math.floor(at / this.side) === index ? at : Math.floor((index + 0.5) * this.side);
    const point = { x: inside(this.#pointer.x, column), y: inside(this.#pointer.y, row) };
    for (const code of PRESS_AND_RELEASE[button]) {
      this.#write(atMs, code, point);
      const counts = code === "lr" || code === "rc" || code === "mr";
      if (counts && countedAs !== button) this.lines.push(`Counted as ${countedAs}`);
    }
  }

  #write(atMs: number, code: string, { x, y }: { x: number; y: number }): void {
    const place = [x, y].map((at) => Math.floor(at / this.side) + 1).join(" ");
    this.lines.push(`${seconds(atMs)} ${code} ${place} (${x} ${y})`);
  }
}
