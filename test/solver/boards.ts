// Seeded boards and games for the solver's tests and benchmarks. It shares no code with the solver.

/** A seeded `random` (sfc32). */
export function seeded(seed) {
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, seed | 0, 1];
  const below = (bound) => {
    const sum = (((a + b) | 0) + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return Math.floor(((sum >>> 0) / 2 ** 32) * bound);
  };
  for (let round = 0; round < 15; round++) below(1);
  return below;
}

export function placesOf({ height, width }) {
  return Array.from({ length: height * width }, (_, at) => [Math.floor(at / width), at % width]);
}

export const placesIn = (rows) => placesOf({ height: rows.length, width: rows[0].length });

export function neighbours(rows, row, column) {
  const found = [];
  for (let r = row - 1; r <= row + 1; r++) {
    for (let c = column - 1; c <= column + 1; c++) {
      if ((r !== row || c !== column) && rows[r]?.[c] !== undefined) found.push([r, c]);
    }
  }
  return found;
}

export const numberAt = (layout, row, column) =>
  neighbours(layout, row, column).filter(([r, c]) => layout[r][c] === "*").length;

export const minesIn = (layout) => layout.join("").split("*").length - 1;

/** Uniform, but for the places that `isClear` keeps free of mines. */
export function randomLayout(size, below, isClear = (_row, _column) => false) {
  const rows = Array.from({ length: size.height }, () => Array(size.width).fill("."));
  for (let left = size.mines; left > 0;) {
    const [row, column] = [below(size.height), below(size.width)];
    if (rows[row][column] === "*" || isClear(row, column)) continue;
    rows[row][column] = "*";
    left--;
  }
  return rows.map((row) => row.join(""));
}

/** What a player sees when just the safe cells that `isOpen` picks are open. */
export function viewOf(layout, isOpen) {
  const board = layout.map((symbols, row) =>
    [...symbols]
      .map((symbol, column) =>
        symbol === "." && isOpen(row, column) ? numberAt(layout, row, column) : "C",
      )
      .join(""),
  );
  return { mines: minesIn(layout), board, layout };
}

/** A small position of any shape, with some of its safe cells open. */
export function smallPosition(below) {
  const [height, width] = [1 + below(5), 2 + below(4)];
  const mines = 1 + below(Math.ceil((height * width) / 2.5));
  const openness = 2 + below(6);
  return viewOf(randomLayout({ height, width, mines }, below), () => below(10) < openness);
}

/** A game in progress, which keeps its moves in the form that a review takes. */
export class Game {
  moves = [];
  isLost = false;

  constructor(layout) {
    this.layout = layout;
    this.size = { height: layout.length, width: layout[0].length, mines: minesIn(layout) };
    this.shown = layout.map((row) => Array(row.length).fill("C"));
    this.safeLeft = this.size.height * this.size.width - this.size.mines;
  }

  get isOver() {
    return this.isLost || this.safeLeft === 0;
  }

  get visible() {
    return { mines: this.size.mines, board: this.shown.map((row) => row.join("")) };
  }

  open(row, column) {
    const cells = [];
    for (const waiting = [[row, column]]; waiting.length > 0;) {
      const [r, c] = waiting.pop();
      if (this.shown[r][c] !== "C") continue;
      const symbol = this.layout[r][c] === "*" ? "X" : String(numberAt(this.layout, r, c));
      cells.push([r, c, (this.shown[r][c] = symbol)]);
      if (symbol === "X") this.isLost = true;
      else this.safeLeft--;
      if (symbol === "0") waiting.push(...neighbours(this.layout, r, c));
    }
    if (cells.length === 0) return;
    this.moves.push({ version: this.moves.length + 1, action: "open", row, column, cells });
  }
}

export function threeBV(layout) {
  const game = new Game(layout);
  for (const [row, column] of placesIn(layout)) {
    if (layout[row][column] === "." && numberAt(layout, row, column) === 0) game.open(row, column);
  }
  return game.moves.length + game.safeLeft;
}
