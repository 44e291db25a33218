import { estimatedMsOf } from "../../../core/contract/estimate";
import type { Game } from "../../../core/contract/types";
import { factAbout, type Facts } from "../../../core/player/facts";
import { contextOf } from "../../../core/player/form";
import type { Messages } from "../../text/catalogue";
import { seconds } from "../../text/figures";

/** Less of a board than this says nothing of the whole. */
const LEAST_SHARE = 0.1;

type Text = Messages["ending"]["context"];

/** Between two times as they are shown, so that the three figures add up. */
function gapOf(ms: number, otherMs: number) {
  const gapMs = 10 * (Math.floor(ms / 10) - Math.floor(otherMs / 10));
  const pace = gapMs > 0 ? "slower" : gapMs < 0 ? "faster" : "level";
  return { pace, gap: seconds(Math.abs(gapMs)) };
}

function estimateOf(game: Game, text: Text): string | false {
  const estimatedMs = estimatedMsOf(game);
  if (!estimatedMs || !game.score) return false;
  const share = game.score.solvedThreeBV / game.score.threeBV;
  if (share < LEAST_SHARE) return false;
  return text.estimate({
    percent: Math.floor(100 * share),
    seconds: Math.max(1, Math.round(estimatedMs / 1000)),
  });
}

/** A result in plain words, beside the player's other games. */
export function contextLine(game: Game, facts: Facts, now: number, text: Text): string {
  const played = factAbout(facts, "played", game.id);
  const midnight = new Date(now).setHours(0, 0, 0, 0);
  const context = played && contextOf(facts, played, (at) => at >= midnight);
  const { bestMs = null, recent, today } = context ?? {};
  const isWon = game.status === "won";
  return [
    isWon &&
      bestMs !== null &&
      text.best({ ...gapOf(game.elapsedMs, bestMs), best: seconds(bestMs) }),
    isWon &&
      recent?.meanMs !== undefined &&
      recent.wins > 1 &&
      text.average({
        ...gapOf(game.elapsedMs, recent.meanMs),
        wins: recent.wins,
        mean: seconds(recent.meanMs),
      }),
    estimateOf(game, text),
    today && today.played > 1 && text.today(today),
  ]
    .filter(Boolean)
    .join(" · ");
}
