import { dirname } from "node:path";
import { counted } from "../../core/formats/result";
import { plain } from "../terminal/plain";
import type { Difference } from "./differences";
import type { Plan } from "./orders";
import type { Standing } from "./standings";

const LISTED_BOARDS = 10;

export interface Report extends Pick<Plan, "games" | "level" | "firstOpen" | "seed"> {
  bots: Standing[];
  differed: Difference[];
}

export function inWords({ games, level, firstOpen, seed, bots, differed }: Report): string {
  const title = `${counted(games, `${level} game`)}, first open ${firstOpen}, seed ${seed}`;
  const parts = [[title], table(bots, games), forfeits(bots)];
  if (bots.length > 1) parts.push(differences(differed));
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(plain).join("\n"))
    .join("\n\n");
}

function table(bots: readonly Standing[], games: number): string[] {
  const points = (share: number) => (100 * share).toFixed(games > 10_000 ? 2 : 1);
  const signed = (share: number) => `${share > 0 ? "+" : ""}${points(share)}`;
  const gap = ({ fromBest }: Standing) =>
    fromBest
      ? `${signed(fromBest.difference)} (${fromBest.interval.map(signed).join(" to ")})`
      : "best";
  const columns: Record<string, (bot: Standing, index: number) => string> = {
    "#": (_, index) => String(index + 1),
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

function differences(boards: readonly Difference[]): string[] {
  const saved = boards.flatMap(({ replays }) => replays?.[0] ?? []);
  if (!saved[0]) return ["They won the same boards."];
  const lines = boards.slice(0, LISTED_BOARDS).map(({ game, statuses }) => {
    const results = statuses.map((status, bot) => `#${bot + 1} ${status}`);
    return `  game ${game}: ${results.join(", ")}`;
  });
  if (boards.length > LISTED_BOARDS) lines.push(`  and ${boards.length - LISTED_BOARDS} more`);
  const folder = dirname(saved[0]);
  return [
    `They differed on ${counted(boards.length, "board")}:`,
    ...lines,
    saved.length === boards.length
      ? `The replays are in ${folder}`
      : `Replays of the first ${saved.length} (--replays keeps all) are in ${folder}`,
  ];
}
