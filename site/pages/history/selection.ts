import { LEVEL_NAMES } from "../../../core/contract/levels";
import { GRADES } from "../../../core/contract/words";
import type { Played } from "../../../core/player/facts";
import { efficiencyOf, isUnfinished, isWon, levelIn, speedOf } from "../../../core/player/played";

export const KINDS = ["game", "race", "party", "duel", "import"] as const;
export const LEVELS = [...LEVEL_NAMES, "custom"] as const;
export const BOARDS = ["classic", "noGuess", ...GRADES] as const;
export const RESULTS = ["won", "lost", "playing"] as const;

export const UNITS = ["game", "week", "month"] as const;

export const boardIn = ({ size, noGuess, grade }: Played): (typeof BOARDS)[number] | undefined =>
  size && (grade ?? (noGuess ? "noGuess" : "classic"));
const resultIn = (game: Played) => (game.status !== "playing" || isUnfinished(game)) && game.status;

/** An empty choice takes all. */
export interface Selection {
  kind: Played["kind"] | "";
  level: (typeof LEVELS)[number] | "";
  board: (typeof BOARDS)[number] | "";
  result: (typeof RESULTS)[number] | "";
  noFlags: boolean;
  order: keyof typeof ORDERS;
  /** What the charts go by. */
  by: (typeof UNITS)[number] | "";
}

export const EVERYTHING: Selection = {
  kind: "",
  level: "",
  board: "",
  result: "",
  noFlags: false,
  order: "newest",
  by: "",
};

/** Practice is played on a known board, so its figures rank nowhere. */
const ifWon = (game: Played, figure: number | undefined) =>
  isWon(game) && game.part !== "practice" ? figure : undefined;

/** The highest comes first, and a game without the figure last. */
const ORDERS = {
  newest: ({ at }: Played) => at,
  oldest: ({ at }: Played) => -at,
  time: (game: Played) => ifWon(game, -(game.elapsedMs ?? Infinity)),
  speed: (game: Played) => ifWon(game, speedOf(game)),
  efficiency: (game: Played) => ifWon(game, efficiencyOf(game)),
  level: (game: Played) =>
    game.size && -LEVELS.indexOf(levelIn(game)!) * BOARDS.length - BOARDS.indexOf(boardIn(game)!),
  result: (game: Played) => RESULTS.toReversed().findIndex((result) => result === resultIn(game)),
};
export const ORDER_NAMES = Object.keys(ORDERS) as Selection["order"][];

/** All but the result, which would leave a win rate nothing to say. */
export const ofKind = (
  games: readonly Played[],
  { kind, level, board, noFlags }: Selection,
): Played[] =>
  games.filter(
    (game) =>
      (!kind || game.kind === kind) &&
      (!level || levelIn(game) === level) &&
      (!board || boardIn(game) === board) &&
      (!noFlags || game.noFlags),
  );

export function listed(games: readonly Played[], { result, order }: Selection): Played[] {
  const ranked = games
    .filter((game) => !result || resultIn(game) === result)
    .map((game) => ({ game, rank: ORDERS[order](game) ?? -Infinity }));
  return ranked
    .sort((one, other) => other.rank - one.rank || other.game.at - one.game.at)
    .map(({ game }) => game);
}
