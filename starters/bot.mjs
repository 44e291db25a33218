// A bot to start from. It reasons from one number at a time, and guesses where that runs out.
//
//   edgesweeper arena builtin "node bot.mjs"
//   edgesweeper bot LINK --run "node bot.mjs" --name NAME
//
// Standard output is for moves alone, so print your own notes with console.error.
import { createInterface } from "node:readline";

const STEPS = [-1, 0, 1];

/** On the board, a digit is an open number, C is covered, F is a flag and X a mine that was hit. */
function chooseMoves({ board, minesLeft }) {
  const rows = board.map((text, row) =>
    Array.from(text.replaceAll("?", "C"), (face, column) => ({ row, column, face })),
  );
  const cells = rows.flat();
  const sure = new Map();
  const risks = new Map();
  for (const { row, column, face } of cells) {
    if (!"12345678".includes(face)) continue;
    const near = STEPS.flatMap((down) => STEPS.map((right) => rows[row + down]?.[column + right]));
    const unknown = near.filter((cell) => cell?.face === "C");
    const mines = Number(face) - near.filter((cell) => ["F", "X"].includes(cell?.face)).length;
    for (const cell of unknown) {
      if (mines === 0 || mines === unknown.length) sure.set(cell, mines ? "flag" : "open");
      risks.set(cell, Math.max(risks.get(cell) ?? 0, mines / unknown.length));
    }
  }

  const covered = cells.filter(({ face }) => face === "C");
  if (covered.length === 0) {
    // Another player's flag must be wrong.
    for (const cell of cells) if (cell.face === "F") sure.set(cell, "unmark");
  } else if (sure.size === 0) {
    // A rough guess, and the first thing to improve.
    const riskOf = (cell) => risks.get(cell) ?? minesLeft / covered.length;
    const safest = covered.reduce((best, cell) => (riskOf(cell) < riskOf(best) ? cell : best));
    sure.set(safest, "open");
  }
  return Array.from(sure, ([{ row, column }, action]) => ({ action, row, column }));
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(chooseMoves(JSON.parse(line))));
}
