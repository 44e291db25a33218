// No-guess boards over a grid of sizes and densities, each beside Simon Tatham's Mines.
// DENSE_MS is the least CPU time that each of the two is given for a row.
import { noGuessLayout } from "../../core/analysis/no-guess";
import { minesIn, seeded } from "../solver/boards";
import { logicFinishes } from "../solver/simple-solver";
import { cpuMs, tathamMs } from "./solver/timing";

const LEAST_MS = Number(process.env.DENSE_MS ?? 300);
const TATHAM_SECONDS = 3;
/** The separate solver is slow, so it finishes only so many cells' worth of a row's boards. */
const CHECKED_CELLS = 10_000;

/** Height, width and numbers of mines. The last is mostly all that Tatham's allows. */
const GRID = [
  [5, 5, [5, 8, 12, 16]],
  [3, 30, [15, 23, 30, 45, 81]],
  [9, 9, [10, 20, 28, 35, 50, 60, 72]],
  [16, 16, [40, 64, 90, 130, 180, 247]],
  [16, 30, [99, 120, 170, 240, 300, 380, 471]],
  [50, 50, [500, 900, 1250, 1750, 2200]],
  [100, 100, [2000, 5000, 8000, 9900]],
];

const below = seeded(1);

function ours(size) {
  const boards = [];
  let [total, slowest] = [0, 0];
  while (total < LEAST_MS || boards.length < 3) {
    const start = { row: below(size.height), column: below(size.width) };
    const ms = cpuMs(() => boards.push({ start, layout: noGuessLayout(size, start, below) }));
    [total, slowest] = [total + ms, Math.max(slowest, ms)];
  }
  const made = boards.filter(({ layout }) => layout !== null);
  const checked = made.slice(0, CHECKED_CELLS / (size.height * size.width));
  for (const { layout, start } of checked) {
    if (minesIn(layout) !== size.mines || !logicFinishes(layout, start))
      throw new Error(`This board is wrong: ${JSON.stringify({ layout, start })}`);
  }
  const counts = { boards: boards.length, refused: boards.length - made.length };
  return { ...counts, checked: checked.length, ms: total / boards.length, slowest };
}

/** With enough boards that the program's start counts for little. Null past the time limit. */
function theirs(size) {
  for (let boards = 1; ;) {
    const ms = tathamMs(size, boards, TATHAM_SECONDS);
    if (ms === null || ms * boards >= LEAST_MS) return ms;
    boards = Math.ceil(boards * Math.min(20, (1.3 * LEAST_MS) / (ms * boards)));
  }
}

const hasTatham = tathamMs({ height: 9, width: 9, mines: 10 }, 1) !== null;
if (!hasTatham) console.log("sgt-mines (Debian's sgt-puzzles) is missing, so nothing is compared.");
// Lets the compiler settle, as it has in a server.
for (const mines of [15, 28, 50]) ours({ height: 9, width: 9, mines });

const rows = GRID.flatMap(([height, width, counts]) =>
  counts.map((mines) => {
    const size = { height, width, mines };
    const [{ ms, slowest, ...boards }, tatham] = [ours(size), hasTatham ? theirs(size) : null];
    const figure = (value) => Number(value.toPrecision(3));
    const beside = tatham
      ? { Tatham: figure(tatham), share: `${((100 * ms) / tatham).toFixed(1)}%` }
      : { Tatham: hasTatham ? `over ${TATHAM_SECONDS} s` : "-" };
    return [
      `${width}×${height}, ${mines}`,
      { ...boards, ms: figure(ms), slowest: figure(slowest), ...beside },
    ];
  }),
);
console.log(
  "CPU milliseconds a board, from a random first cell. Target: none refused, under 100%.",
);
console.table(Object.fromEntries(rows));
