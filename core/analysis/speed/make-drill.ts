// Plays games until a position comes up in which a skill saves clicks or time.
import type { Cell, Move } from "../../contract/types";
import type { Random } from "../../domain/random";
import { MINE, type Position, SAFE } from "../../solver/position";
import { applySingles } from "../../solver/rules";
import { flagged, makePuzzle } from "../lessons/make-puzzle";
import { playedPositions } from "../lessons/played-positions";
import { Scene } from "../lessons/scene";
import { flagsOf, positionOf, type Visible } from "../visible";
import type { Drill } from "./drill";
import { fewestToOpen } from "./par";
import type { Skill } from "./skills";

const PATTERNS = ["1-1", "1-2", "1-2-1", "1-2-2-1"] as const;
const FEWEST_CELLS = 4;
const MOST_CELLS = 9;
/** So that a tap at random is more likely wrong than right. */
const MOST_SAFE_SHARE = 0.45;

function cellsOf({ grid }: Position, cells: readonly number[]): Cell[] {
  return cells.map((cell) => {
    const [row, column] = grid.placeOf(cell);
    return { row, column };
  });
}

/** A drill in which any safe cells will do, a click each. `easiest` are given as the answer. */
function anySafe({ mines, board }: Visible, scene: Scene, easiest: readonly number[]): Drill {
  const safe = cellsOf(scene.solved, scene.safe);
  const best = cellsOf(scene.solved, easiest).map((cell): Move => ({ action: "open", ...cell }));
  return { mines, board, safe, targets: safe, wanted: best.length, best };
}

function drillOn(skill: Exclude<Skill, "glance">, visible: Visible): Drill | null {
  const plain = positionOf(visible);
  const covered = plain.undecided;
  applySingles(plain);
  const cells = plain.cellsIn(SAFE);
  if (cells.length < FEWEST_CELLS || cells.length > MOST_CELLS) return null;
  const scene = new Scene(visible);
  const { solved } = scene;
  if (skill === "no-flags") {
    const isFair = scene.safe.length <= MOST_SAFE_SHARE * covered;
    return isFair ? anySafe(visible, scene, cells.slice(0, FEWEST_CELLS)) : null;
  }
  const shown = skill === "chording" ? { ...visible, board: flagged(visible, scene) } : visible;
  const best = fewestToOpen(solved, cells, flagsOf(shown, solved.grid));
  if (!best) return null;
  const flags = best.filter(({ action }) => action === "flag").length;
  // With flags given, chords must save much. Without, some flags must pay, and others not.
  const teaches =
    skill === "chording"
      ? flags === 0 && best.length <= cells.length - 2
      : flags > 0 && flags < plain.cellsIn(MINE).length;
  if (!teaches) return null;
  const targets = cellsOf(solved, cells);
  return { ...shown, safe: cellsOf(solved, scene.safe), targets, wanted: cells.length, best };
}

export function makeDrill(skill: Skill, random: Random): Drill {
  if (skill === "glance") {
    const puzzle = makePuzzle(PATTERNS[random(PATTERNS.length)]!, random);
    const scene = new Scene(puzzle);
    return anySafe(puzzle, scene, scene.proofOf(scene.safe).at(-1)!.safe.slice(0, 1));
  }
  for (;;) {
    for (const visible of playedPositions("one", random)) {
      const drill = drillOn(skill, visible);
      if (drill) return drill;
    }
  }
}
