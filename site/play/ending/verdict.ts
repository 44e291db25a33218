import type { Analysis, Game } from "../../../worker/contract/types";
import type { Note } from "../../board/types";
import { api } from "../../client/http";
import { percent } from "../../text/figures";
import { placeOf } from "../../text/place";
import { adviceNotes } from "../advice";
import { flagsToBlame, frameAt, type Step } from "./story";
import { endingText } from "./text";

/** After a needless loss: a cell that was provably safe just before it, with its proof. */
export async function findMissedCell(game: Game, steps: readonly Step[]): Promise<Note[]> {
  const verdict = steps.at(-1)?.judgement?.verdict;
  if (game.status !== "lost" || (verdict !== "needless_guess" && verdict !== "blunder")) return [];
  const board = frameAt(game, steps, steps.length - 1).rows;
  const answer = await api<Analysis>("analysis", { body: { mines: game.mines, board } });
  return answer.ok && answer.value.mineProbability === 0 ? adviceNotes(answer.value) : [];
}

function winLine(steps: readonly Step[]): string {
  const text = endingText();
  const count = (verdict: string) =>
    steps.filter(({ judgement }) => judgement?.verdict === verdict).length;
  const [forced, needless] = [count("forced_guess"), count("needless_guess")];
  if (forced + needless > 0) return text.wonByGuessing(forced + needless, forced);
  return count("unknown") > 0 || count("first") === 0 ? "" : text.wonByLogic;
}

function lossLine(game: Game, last: Step, missed: readonly Note[]): string {
  const text = endingText();
  const flags = flagsToBlame(game, last).map(placeOf);
  const risk = percent(last.judgement?.mineProbability ?? 0);
  const cause =
    flags.length > 0 ? text.wrongFlags(flags) : text.losses[last.judgement?.verdict ?? ""]?.(risk);
  const safe = missed.find(({ kind }) => kind === "safe");
  return [cause, safe && text.wasSafe(placeOf(safe))].filter(Boolean).join(" ");
}

/** One line on how the game ended; empty if there is nothing to say. */
export function verdictLine(game: Game, steps: readonly Step[], missed: readonly Note[]): string {
  const last = steps.at(-1);
  if (game.status === "won") return winLine(steps);
  return game.status === "lost" && last ? lossLine(game, last, missed) : "";
}
