// Plays games until a position comes up that cannot be got past without a lesson's idea.
import type { Random } from "../../domain/random";
import { MINE, OPEN, UNDECIDED } from "../../solver/position";
import type { Visible } from "../visible";
import { type LessonId, LESSONS } from "./course";
import { type Need, playedPositions } from "./played-positions";
import { NEAR_ENOUGH, type Puzzle } from "./puzzle";
import { hardestOf, hardnessOf, Scene } from "./scene";

const MOST_STEPS = 2;
const MOST_NUMBERS = 3;
/** Mines are counted near the end of a game. */
const MOST_COUNTED_CELLS = 12;
/** So that a tap at random is more likely wrong than right. */
const MOST_RIGHT_SHARE = 0.45;

const NEEDS: Partial<Record<LessonId, Need>> = {
  mines: "one",
  safe: "one",
  chains: "more",
  counting: "more",
  "coin-toss": "more",
  guessing: "more",
};

export function makePuzzle(lesson: LessonId, random: Random): Puzzle {
  for (;;) {
    const need = NEEDS[lesson] ?? (lesson === "corners" && random(2) ? "more" : "two");
    for (const visible of playedPositions(need, random)) {
      const scene = new Scene(visible);
      if (!teaches(scene, lesson)) continue;
      const { task } = LESSONS[lesson];
      const board = task === "flag" ? visible.board : flagged(visible, scene);
      return { lesson, task, mines: visible.mines, board };
    }
  }
}

export function flagged({ board }: Visible, { shown }: Scene): string[] {
  return board.map((symbols, row) =>
    symbols.replace(/C/g, (covered, column: number) =>
      shown.states[shown.grid.cellAt(row, column)] === MINE ? "F" : covered,
    ),
  );
}

function teaches(scene: Scene, lesson: LessonId): boolean {
  const { shown, solved, safe } = scene;
  const areFew = (right: readonly number[], among = shown.undecided) =>
    right.length > 0 && right.length <= MOST_RIGHT_SHARE * among;
  switch (LESSONS[lesson].task) {
    case "flag": {
      const found = shown.cellsIn(MINE);
      const isPlain = found.some((mine) => fillsANumber(scene, mine));
      return isPlain && areFew(solved.cellsIn(MINE), shown.undecided + found.length);
    }
    case "open":
      return areFew(safe) && needsIdea(scene, lesson);
    case "toss":
      return safe.length === 0 && areFew(plainToss(scene));
    case "guess":
      return safe.length === 0 && areFew(clearlySafest(scene));
  }
}

/** Whether some number beside a found mine touches nothing but mines. */
function fillsANumber({ shown }: Scene, mine: number): boolean {
  const { states, masks, grid } = shown;
  return grid.around.some((step) => states[mine + step] === OPEN && masks[mine + step] === 0);
}

/** The easiest proof is the lesson's, and any other safe cell takes the same idea or a harder one. */
function needsIdea(scene: Scene, lesson: LessonId): boolean {
  if (lesson === "safe") return scene.lessonOf(scene.safe) === lesson;
  if (lesson === "counting" && scene.shown.undecided > MOST_COUNTED_CELLS) return false;
  const steps = scene.proofOf(scene.safe);
  const hardest = hardestOf(steps);
  if (scene.lessonOfStep(hardest) !== lesson) return false;
  if (steps.length > MOST_STEPS || hardest.numbers.length > MOST_NUMBERS) return false;
  return scene.safe.every((cell) =>
    scene
      .proofOf([cell])
      .some(
        (step) => scene.lessonOfStep(step) === lesson || hardnessOf(step) > hardnessOf(hardest),
      ),
  );
}

/** The cells of the coin tosses, if no other cell is at even odds too. */
function plainToss(scene: Scene): number[] {
  const isEven = (cell: number) => Math.abs(scene.odds.chances[cell]! - 0.5) < NEAR_ENOUGH;
  const even = scene.solved.cellsIn(UNDECIDED).filter(isEven);
  return even.every((cell) => scene.isToss(cell)) ? even : [];
}

/** The safest cells, if the next safest are far behind and no coin toss should go first. */
function clearlySafest(scene: Scene): number[] {
  const { chances } = scene.odds;
  const cells = scene.solved.cellsIn(UNDECIDED);
  if (cells.some((cell) => scene.isToss(cell))) return [];
  const least = Math.min(...cells.map((cell) => chances[cell]!));
  const near = cells.filter((cell) => chances[cell]! < least + 2 * NEAR_ENOUGH);
  return near.every((cell) => chances[cell]! < least + NEAR_ENOUGH / 2) ? near : [];
}
