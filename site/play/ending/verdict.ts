import type { ProofStep } from "../../../core/analysis/proof";
import type { Cell, Game } from "../../../core/contract/types";
import type { Verdict } from "../../../core/contract/words";
import { HIT } from "../../../core/domain/minesweeper/board/face";
import type { Rows } from "../../../core/domain/minesweeper/board/rows";
import { askSolver } from "../../solver/solver";
import { percent } from "../../text/figures";
import { placeOf } from "../../text/place";
import { listOf, paragraphOf } from "../../text/lists";
import { flagsToBlame, frameAt, type Step } from "./story";
import { endingText } from "./text";

/** What could have been known just before a loss: that this cell was a mine, or that it was safe. */
export interface Missed {
  cell: Cell;
  isMine: boolean;
  board: Rows;
  steps: ProofStep[];
}

export async function findMissed(game: Game, steps: readonly Step[]): Promise<Missed | null> {
  const last = steps.at(-1);
  if (game.status !== "lost" || !last) return null;
  const position = { mines: game.mines, board: frameAt(game, steps, steps.length - 1).rows };
  const { board } = position;
  if (last.judgement?.verdict === "needless_guess") {
    const asked = await askSolver(({ analysePosition }) => analysePosition(position));
    const hint = asked.ok ? asked.value : null;
    return hint?.move && hint.steps.length > 0
      ? { cell: hint.move, isMine: false, board, steps: hint.steps }
      : null;
  }
  const hits =
    last.judgement?.verdict === "blunder" ? last.cells.filter(([, , face]) => face === HIT) : [];
  for (const [row, column] of hits) {
    const asked = await askSolver(({ proveCell }) => proveCell(position, { row, column }));
    if (asked.ok && asked.value?.steps.length)
      return { cell: { row, column }, board, ...asked.value };
  }
  return null;
}

function winLine({ lives }: Game, steps: readonly Step[]): string {
  const text = endingText();
  const count = (verdict: string) =>
    steps.filter(({ judgement }) => judgement?.verdict === verdict).length;
  const [forced, needless] = [count("forced_guess"), count("needless_guess")];
  if (count("blunder") > 0) return lives === null ? text.wonAfterMines : text.wonWithLives;
  if (forced + needless > 0) return text.wonByGuessing({ guesses: forced + needless, forced });
  return count("unknown") > 0 || count("first") === 0 ? "" : text.wonByLogic;
}

function causeOf(verdict: Verdict | undefined, risk: string): string {
  if (verdict === undefined || verdict === "safe") return "";
  const line = endingText().losses[verdict];
  return typeof line === "string" ? line : line({ risk });
}

function lossLine(game: Game, last: Step, missed: Missed | null): string {
  const text = endingText();
  const verdict = last.judgement?.verdict;
  // Where a guess was forced, a flag and a chord are just one way of making it.
  const flags = verdict === "forced_guess" ? [] : flagsToBlame(game, last).map(placeOf);
  const risk = percent(last.judgement?.mineProbability ?? 0);
  const cause =
    flags.length > 0
      ? text.wrongFlags({ places: listOf(flags), count: flags.length })
      : causeOf(verdict, risk);
  const safe = missed && !missed.isMine && text.wasSafe({ place: placeOf(missed.cell) });
  return paragraphOf([cause, safe]);
}

/** One line on how the game ended; empty if there is nothing to say. */
export function verdictLine(game: Game, steps: readonly Step[], missed: Missed | null): string {
  const last = steps.at(-1);
  if (game.status === "won") return winLine(game, steps);
  if (game.status !== "lost" || !last) return "";
  const wasAnothers = !last.isOwn && steps.some(({ isOwn }) => isOwn);
  return paragraphOf([wasAnothers && endingText().anothersMine, lossLine(game, last, missed)]);
}
