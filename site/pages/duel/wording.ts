import type { Duel, LogEntry, Seat } from "../../../core/contract/types";
import { placeOf } from "../../text/place";
import { duelText } from "./text";

export function nameOf({ fighters }: Duel, seat: Seat): string {
  const { name, computer } = fighters[seat];
  const text = duelText();
  if (name !== null) return name;
  if (computer) return text.computer;
  return fighters.some((other) => other.computer)
    ? text.onlyPlayer
    : text.player({ number: seat + 1 });
}

export function sentenceFor(duel: Duel, entry: LogEntry): string {
  const { log, actions } = duelText();
  const name = nameOf(duel, entry.fighter);
  if (entry.action === "resign") return log.resigned({ name });
  if (entry.action === "dig") {
    return (
      (entry.found ? log.found : log.missed)({ name, place: placeOf(entry) }) +
      (entry.fresh ? log.fresh : "")
    );
  }
  if (entry.action === "defend") return log.defended({ name, roll: entry.roll });
  const hit = log.hit({
    name,
    action: actions[entry.action] ?? entry.action,
    roll: entry.roll,
    damage: entry.damage,
  });
  return entry.blocked > 0 ? hit + log.blocked({ points: entry.blocked }) : hit;
}

/** Whose turn it is, or who won. `you` is the reader's seat, where they have just one. */
export function headlineOf(duel: Duel, you: Seat | null): string {
  const text = duelText();
  const { toAct, winner } = duel;
  if (toAct !== null)
    return toAct === you ? text.yourTurn : text.theirTurn({ name: nameOf(duel, toAct) });
  if (winner === null) return text.draw;
  if (you === null) return text.wins({ name: nameOf(duel, winner) });
  return winner === you ? text.youWin : text.youLose;
}

/** Why a duel is over in which both still stand, and nobody resigned. */
export function endingOf({ fighters, log, winner }: Duel): string {
  const isOutOfTurns =
    fighters.every(({ health }) => health > 0) && log.at(-1)?.action !== "resign";
  if (!isOutOfTurns) return "";
  return winner === null ? duelText().evenAtLastTurn : duelText().aheadAtLastTurn;
}
