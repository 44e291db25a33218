// The solver's everyday work, beside Simon Tatham's Mines. The two take turns, so that a change in
// the machine's load falls on both.
import { analysePosition } from "../../../core/analysis/analysis";
import { LESSON_IDS } from "../../../core/analysis/lessons/course";
import { makePuzzle } from "../../../core/analysis/lessons/make-puzzle";
import { noGuessLayout } from "../../../core/analysis/no-guess";
import { ODDS_STEPS } from "../../../core/analysis/proof";
import { positionOf } from "../../../core/analysis/visible";
import { LEVELS } from "../../../core/contract/levels";
import { Budget } from "../../../core/solver/budget";
import { solve } from "../../../core/solver/solve";
import { seeded, threeBV } from "../../solver/boards";
import { EXPERT, expertLayout, playByHints } from "../../solver/bot";
import { cpuMs, margin, mean, tathamMs } from "./timing";

const TURNS = 4;

const row = (result, target, isMet) => ({ result, target, met: isMet ?? "not compared" });

function besideTatham(work, count, tathamSize, tathamCount, targetShare) {
  const turns = Array.from({ length: TURNS }, () => ({
    ours: cpuMs(work) / count,
    theirs: tathamMs(tathamSize, tathamCount),
  }));
  const ours = mean(turns.map((turn) => turn.ours));
  const target = targetShare && `${100 * targetShare}% of Tatham`;
  if (turns[0].theirs === null) return row(`${ours.toPrecision(3)} ms`, target);
  const theirs = mean(turns.map((turn) => turn.theirs));
  const percent = ((100 * ours) / theirs).toFixed(1);
  const result = `${ours.toPrecision(3)} ms, ${percent}% of Tatham's ${theirs.toPrecision(3)}`;
  return row(result, target, ours <= targetShare * theirs);
}

export function generation() {
  const below = seeded(1);
  // From any cell, as Tatham's are.
  const board = (size) => {
    const start = { row: below(size.height), column: below(size.width) };
    const layout = noGuessLayout(size, start, below);
    if (layout === null) throw new Error(`No board was found for ${JSON.stringify(size)}.`);
    return layout;
  };
  const speed = (size, count, tathamCount, targetShare) => {
    const work = () => Array.from({ length: count }, () => board(size));
    return besideTatham(work, count, size, tathamCount, targetShare);
  };
  const rows = {
    "No-guess 30×16, 99 mines": speed(EXPERT, 1000, 200, 0.25),
    "No-guess 30×16, 170 mines": speed({ ...EXPERT, mines: 170 }, 250, 20, 0.5),
    "No-guess 100×100, 2,000 mines": speed({ height: 100, width: 100, mines: 2000 }, 50, 8, 0.5),
  };
  const values = Array.from({ length: 4000 }, () => threeBV(board(EXPERT)));
  const [centre, spread] = [mean(values), margin(values)];
  return {
    ...rows,
    "Mean 3BV, no-guess Expert": row(
      `${centre.toFixed(1)} ± ${spread.toFixed(1)}`,
      "170 to 175",
      centre >= 170 && centre <= 175,
    ),
  };
}

/** The slowest of many, since a player waits for one board. */
export function grades() {
  const below = seeded(2);
  const rows = Object.entries(LEVELS).flatMap(([level, size]) =>
    ["easy", "medium", "hard"].map((grade) => {
      const times = Array.from({ length: 500 }, () => {
        const start = { row: below(size.height), column: below(size.width) };
        return cpuMs(() => {
          if (!noGuessLayout(size, start, below, grade)) throw new Error(`No ${grade} ${level}.`);
        });
      });
      const slowest = Math.max(...times);
      const result = `${mean(times).toFixed(2)} ms, slowest ${slowest.toFixed(0)}`;
      return [`No-guess ${level}, ${grade}`, row(result, "50 ms", slowest <= 50)];
    }),
  );
  return Object.fromEntries(rows);
}

export function puzzles() {
  const below = seeded(3);
  const times = LESSON_IDS.flatMap((lesson) =>
    Array.from({ length: 30 }, () => cpuMs(() => makePuzzle(lesson, below))),
  );
  const result = `${mean(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)}`;
  return { "A puzzle, over all lessons": { result } };
}

/** Each position is worked out from its text alone, with nothing kept from the one before. */
export function probabilities() {
  const positions = [];
  for (let seed = 0; seed < 100; seed++) {
    playByHints(expertLayout(seed), (visible) => positions.push(visible));
  }
  const odds = () => positions.forEach((each) => solve(positionOf(each), new Budget(ODDS_STEPS)));
  const hintMs = cpuMs(() => positions.forEach(analysePosition)) / positions.length;
  const name = `Probabilities, ${positions.length} positions`;
  return {
    [name]: besideTatham(odds, positions.length, EXPERT, 100, 0.05),
    "The same, with the move and its proof": { result: `${hintMs.toPrecision(3)} ms` },
  };
}
