import type { Played } from "../../../core/player/facts";
import { isUnfinished, isWon, levelIn } from "../../../core/player/played";
import { commonText } from "../../text";
import { boardIn, type BOARDS } from "./selection";
import { historyText } from "./text";

export function boardName(board: (typeof BOARDS)[number]): string {
  const { noGuess, grades } = commonText();
  if (board === "classic") return historyText().ordinary;
  return board === "noGuess" ? noGuess : `${noGuess} · ${grades[board]}`;
}

function sizeName(game: Played): string | undefined {
  const common = commonText();
  const { size } = game;
  const level = levelIn(game);
  if (!size || !level) return undefined;
  return level === "custom" ? common.size(size) : common.levels[level];
}

/** What tells a game apart, the most telling first. */
export function namesOf(game: Played): string[] {
  const text = historyText();
  const board = boardIn(game);
  const names = [
    game.kind !== "game" && text.kindOfOne[game.kind],
    sizeName(game),
    board && board !== "classic" && boardName(board),
    game.kind !== "import" && game.part !== "alone" && text.parts[game.part],
    game.name,
    game.noFlags && isWon(game) && text.noFlags,
  ];
  return names.filter((each): each is string => typeof each === "string" && each !== "");
}

export function statusName(game: Played): string {
  const { statuses } = historyText();
  return game.status === "playing" && !isUnfinished(game) ? statuses.ready : statuses[game.status];
}
