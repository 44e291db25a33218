// What a finished game has to teach.
import { Budget } from "../../solver/budget";
import { Grid } from "../../solver/grid";
import { MINE, SAFE, UNDECIDED } from "../../solver/position";
import { chosenCells, type ReviewedMove } from "../review";
import type { Visible } from "../visible";
import { LESSON_IDS, type LessonId } from "./course";
import type { Puzzle } from "./puzzle";
import { Scene } from "./scene";

const STEPS = 60_000_000;
const STEPS_A_MOVE = 10_000_000;
const MOST_MISTAKES = 3;

interface Size {
  readonly height: number;
  readonly width: number;
  readonly mines: number;
}

interface Turn {
  readonly version: number;
  readonly chosen: readonly number[];
  /** The board just before the move. It is written out on demand, and only until the next turn. */
  before(): Visible;
}

/** Each open and chord after the first. */
function* turnsOf({ height, width, mines }: Size, moves: readonly ReviewedMove[]): Generator<Turn> {
  const grid = Grid.of(height, width);
  const faces = grid.rows(() => "C");
  const before = () => ({ mines, board: faces.map((row) => row.join("")) });
  let opens = 0;
  for (const move of moves) {
    const isOpen = move.action === "open" || move.action === "chord";
    if (isOpen && opens++ > 0)
      yield { version: move.version, chosen: chosenCells(grid, move), before };
    for (const [row, column, symbol] of move.cells) faces[row]![column] = symbol;
  }
}

/**
 * The kind of deduction that each open and chord after the first needed. For a blunder it is what
 * proves the mine, and for a needless guess what proves the easiest safe cell. Null past the budget.
 */
export function lessonsOfMoves(
  size: Size,
  moves: readonly ReviewedMove[],
): { version: number; lesson: LessonId | null }[] {
  const budget = new Budget(STEPS);
  return Array.from(turnsOf(size, moves), ({ version, chosen, before }) => {
    const share = budget.share(STEPS_A_MOVE);
    const lesson = share.isSpent ? null : lessonOfMove(new Scene(before(), share), chosen);
    return { version, lesson: share.isSpent ? null : lesson };
  });
}

function lessonOfMove(scene: Scene, chosen: readonly number[]): LessonId {
  const those = (state: number) => chosen.filter((cell) => scene.solved.states[cell] === state);
  if (those(MINE).length > 0) return scene.lessonOf(those(MINE));
  const guessed = those(UNDECIDED);
  if (guessed.length === 0) {
    const lessons = those(SAFE).map((cell) => scene.lessonOf([cell]));
    return LESSON_IDS.findLast((lesson) => lessons.includes(lesson)) ?? "safe";
  }
  if (guessed.every((cell) => scene.isToss(cell))) return "coin-toss";
  return scene.safe.length > 0 ? scene.lessonOf(scene.safe) : "guessing";
}

/** The last few blunders and needless guesses of a game, each as the position just before it. */
export function puzzlesOfMistakes(
  size: Size,
  moves: readonly ReviewedMove[],
  review: readonly { readonly version: number; readonly verdict: string }[],
): Puzzle[] {
  const versions = review
    .filter(({ verdict }) => verdict === "blunder" || verdict === "needless_guess")
    .slice(-MOST_MISTAKES)
    .map(({ version }) => version);
  const puzzles: Puzzle[] = [];
  for (const { version, chosen, before } of turnsOf(size, moves)) {
    if (versions.includes(version)) puzzles.push(...puzzleOf(before(), chosen));
  }
  return puzzles;
}

function puzzleOf(visible: Visible, chosen: readonly number[]): Puzzle[] {
  const scene = new Scene(visible);
  const { states, grid } = scene.solved;
  const mine = chosen.find((cell) => states[cell] === MINE);
  const played = mine ?? chosen.find((cell) => states[cell] === UNDECIDED);
  const hasSafe = scene.safe.length > 0;
  if (played === undefined || (mine === undefined && !hasSafe)) return [];
  // The player's own flags stay where the numbers bear them out.
  const board = visible.board.map((symbols, row) =>
    symbols.replace(/[FX?]/g, (mark, column: number) => {
      if (mark === "X") return mark;
      return mark === "F" && states[grid.cellAt(row, column)] === MINE ? mark : "C";
    }),
  );
  const lesson = scene.lessonOf(hasSafe ? scene.safe : [played]);
  const task = hasSafe ? "open" : "flag";
  return [{ lesson, task, mines: visible.mines, board, played: grid.placeOf(played) }];
}
