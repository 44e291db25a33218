import { LEVEL_NAMES } from "../../../core/contract/levels";
import { GRADES } from "../../../core/contract/words";
import { efficiencyOf, isFinished, speedOf, type Summary } from "../../history/summary";
import { levelOf } from "../game/rules";

export const LEVELS = [...LEVEL_NAMES, "custom"] as const;
export const BOARDS = ["classic", "noGuess", ...GRADES] as const;
export const RESULTS = ["won", "lost", "playing"] as const;

export const levelIn = ({ size }: Summary) => size && levelOf(size);
export const boardIn = ({ size, noGuess, grade }: Summary): (typeof BOARDS)[number] | undefined =>
  size && (grade ?? (noGuess ? "noGuess" : "classic"));
const resultIn = (game: Summary) =>
  isFinished(game) && game.status !== "expired" ? game.status : "playing";

/** An empty choice takes all. */
export interface Selection {
  kind: Summary["kind"] | "";
  level: (typeof LEVELS)[number] | "";
  board: (typeof BOARDS)[number] | "";
  result: (typeof RESULTS)[number] | "";
  noFlags: boolean;
  order: keyof typeof ORDERS;
}

export const EVERYTHING: Selection = {
  kind: "",
  level: "",
  board: "",
  result: "",
  noFlags: false,
  order: "newest",
};

const ifWon = (game: Summary, figure: number | undefined) =>
  game.status === "won" ? figure : undefined;

/** The highest comes first, and a game without the figure last. */
const ORDERS = {
  newest: ({ at }: Summary) => at,
  oldest: ({ at }: Summary) => -at,
  time: (game: Summary) => ifWon(game, -(game.elapsedMs ?? Infinity)),
  speed: (game: Summary) => ifWon(game, speedOf(game)),
  efficiency: (game: Summary) => ifWon(game, efficiencyOf(game)),
  level: (game: Summary) =>
    game.size && -LEVELS.indexOf(levelIn(game)!) * BOARDS.length - BOARDS.indexOf(boardIn(game)!),
  result: (game: Summary) => -(RESULTS as readonly string[]).indexOf(resultIn(game)),
};
export const ORDER_NAMES = Object.keys(ORDERS) as Selection["order"][];

/** All but the result, which would leave a win rate nothing to say. */
export const ofKind = (
  games: readonly Summary[],
  { kind, level, board, noFlags }: Selection,
): Summary[] =>
  games.filter(
    (game) =>
      (!kind || game.kind === kind) &&
      (!level || levelIn(game) === level) &&
      (!board || boardIn(game) === board) &&
      (!noFlags || game.noFlags),
  );

export function listed(games: readonly Summary[], { result, order }: Selection): Summary[] {
  const ranked = games
    .filter((game) => !result || resultIn(game) === result)
    .map((game) => ({ game, rank: ORDERS[order](game) ?? -Infinity }));
  return ranked
    .sort((one, other) => other.rank - one.rank || other.game.at - one.game.at)
    .map(({ game }) => game);
}
