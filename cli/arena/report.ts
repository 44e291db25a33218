import { dirname } from "node:path";
import { LEVEL_NAMES, LEVELS } from "../../core/contract/levels";
import { counted } from "../../core/formats/result";
import { plain } from "../terminal/plain";
import { ownCommand, shellWord } from "../terminal/shell";
import { type Board, type Boards, hasLoss } from "./boards";
import type { Plan } from "./orders";
import type { Standing, Standings } from "./standings";

const LISTED_BOARDS = 10;

export type Report = ReturnType<typeof reportOf>;

export function reportOf(plan: Plan, standings: Standings, boards: Boards) {
  const { height, width, mines, firstOpen, noGuess, grade } = plan.settings;
  const level = LEVEL_NAMES.find((name) => {
    const known = LEVELS[name];
    return known.height === height && known.width === width && known.mines === mines;
  });
  return {
    games: standings.games,
    only: plan.isRerun ? plan.first : null,
    level: level ?? null,
    height,
    width,
    mines,
    firstOpen,
    noGuess,
    grade,
    seed: plan.seed,
    bots: standings.list(),
    differed: boards.differed,
    kept: boards.all.filter(({ replays }) => replays),
  };
}

export function inWords(report: Report, boards: readonly Board[]): string {
  const { bots, games, only } = report;
  const head = [[titleOf(report)], table(bots, games), forfeits(bots)];
  const tail = only ? [rerun(report)] : [listed(bots, boards), howToReview(report, boards)];
  return [...head, ...tail]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(plain).join("\n"))
    .join("\n\n");
}

function titleOf(report: Report): string {
  const { games, only, level, height, width, mines, noGuess, grade, firstOpen, seed } = report;
  const kind = [grade, noGuess && "no-guess", level, "game"].filter(Boolean).join(" ");
  const size = level ? "" : ` of ${width}×${height} with ${counted(mines, "mine")}`;
  const title = `${counted(games, kind)}${size}, first open ${firstOpen}, seed ${seed}`;
  return only ? `${title}, game ${only}` : title;
}

function table(unsorted: readonly Standing[], games: number): string[] {
  const bots = unsorted.toSorted((one, other) => one.rank - other.rank);
  const points = (share: number) => (100 * share).toFixed(games > 10_000 ? 2 : 1);
  const signed = (share: number) => `${share > 0 ? "+" : ""}${points(share)}`;
  const gap = ({ fromBest }: Standing) =>
    fromBest
      ? `${signed(fromBest.difference)} (${fromBest.interval.map(signed).join(" to ")})`
      : "best";
  const columns: Record<string, (bot: Standing) => string> = {
    Rank: ({ rank }) => String(rank),
    Won: ({ won }) => String(won),
    "Win rate (95%)": (bot) => `${points(bot.winRate)}% (${bot.interval.map(points).join(" to ")})`,
    ...(bots.length > 1 && { "From the best (95%)": gap }),
    "Guesses a game": ({ guessesPerGame }) => guessesPerGame.toFixed(2),
    "ms a move": ({ msPerMove }) => msPerMove?.toFixed(3) ?? "-",
  };
  const padded = Object.entries(columns).map(([heading, textOf]) => {
    const texts = [heading, ...bots.map(textOf)];
    const width = Math.max(...texts.map((text) => text.length));
    return texts.map((text) => text.padStart(width));
  });
  // The name comes last, since a command line can be of any length.
  return ["Bot", ...bots.map(({ name }) => name)].map((name, row) =>
    [...padded.map((texts) => texts[row]), name].join("  "),
  );
}

const forfeits = (bots: readonly Standing[]) =>
  bots.flatMap(({ name, forfeits: count, firstForfeit: first }) =>
    first
      ? `${name} forfeited ${counted(count, "game")}. In game ${first.game} it ${first.fault}.`
      : [],
  );

/** The boards that were lost in play. Forfeits have their own lines. */
function listed(bots: readonly Standing[], boards: readonly Board[]): string[] {
  const lost = boards.filter(hasLoss);
  const shown = lost.slice(0, LISTED_BOARDS);
  const more = lost.length > shown.length ? [`and ${lost.length - shown.length} more`] : [];
  if (bots.length === 1) {
    const games = [shown.map(({ game }) => game).join(", "), ...more].join(" ");
    return lost.length > 0 ? [`It lost ${lost.length > 1 ? "games" : "game"} ${games}.`] : [];
  }
  if (boards.length === 0) return ["They won the same boards."];
  if (lost.length === 0) return ["Only forfeits set them apart."];
  const lines = shown.map(({ game, statuses }) => {
    const losers = bots.filter((_, at) => statuses[at] === "lost").map(({ name }) => name);
    return `game ${game}: lost by ${losers.join(", ")}`;
  });
  const apart = bots.some((bot) => bot.forfeits > 0) ? "Forfeits aside, they" : "They";
  return [
    `${apart} differed on ${counted(lost.length, "board")}:`,
    ...[...lines, ...more].map((line) => `  ${line}`),
  ];
}

function howToReview({ kept, seed }: Report, boards: readonly Board[]): string[] {
  const board = kept.find(hasLoss) ?? kept[0];
  const file = board?.replays?.[board.statuses.indexOf(hasLoss(board) ? "lost" : "forfeited")];
  if (!board || !file) return [];
  const which =
    kept.length === boards.length ? "" : ` of ${kept.length} boards (--replays keeps all)`;
  return [
    `The replays${which} are in ${dirname(file)}`,
    `Review one: ${ownCommand("review", file)}`,
    `Play it again alone: add --seed ${shellWord(seed)} --only ${board.game}`,
  ];
}

const rerun = ({ bots, kept }: Report): string[] =>
  kept.flatMap(({ statuses, replays }) =>
    bots.map(({ name }, at) => `${name} ${statuses[at]}: ${ownCommand("review", replays![at]!)}`),
  );
