// One answer can hold a computer's whole turn. These are the pictures in between, drawn from the
// log alone, so that it can be followed. The last picture is always the server's own.
import type { Duel, Fighter, LogEntry, Seat } from "../../../worker/contract/types";
import { withCells } from "../../board/cells";

type Minefield = NonNullable<Duel["minefield"]>;
type Dig = Extract<LogEntry, { action: "dig" }>;

const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

function manaGainedBy({ actions }: Fighter, entry: LogEntry): number {
  if (entry.action === "dig") return Number(entry.found);
  return -(actions.find(({ action }) => action === entry.action)?.manaCost ?? 0);
}

function covered({ board, minesLeft }: Minefield): Minefield {
  const found = board.join("").split("F").length - 1;
  return {
    board: board.map((row) => "C".repeat(row.length)),
    minesLeft: minesLeft + found,
    canDig: true,
  };
}

function afterDig(field: Minefield, { cells, found, fresh }: Dig): Minefield {
  if (fresh) return covered(field);
  return {
    board: withCells(field.board, cells),
    minesLeft: field.minesLeft - Number(found),
    canDig: found,
  };
}

/** The duel one entry further on, given the entry after that one. */
export function frameAfter(duel: Duel, entry: LogEntry, following: LogEntry): Duel {
  const fighters: Duel["fighters"] = [{ ...duel.fighters[0] }, { ...duel.fighters[1] }];
  const [actor, target] = [fighters[entry.fighter], fighters[otherSeat(entry.fighter)]];
  let { minefield } = duel;
  actor.mana += manaGainedBy(actor, entry);
  if (entry.action === "dig") minefield &&= afterDig(minefield, entry);
  else if (entry.action === "defend") actor.defense = entry.roll;
  else if (entry.action !== "resign")
    [target.health, target.defense] = [target.health - entry.damage, 0];
  const log = [...duel.log, entry];
  return {
    ...duel,
    fighters,
    minefield,
    log,
    version: log.length,
    turn: following.turn,
    toAct: following.fighter,
  };
}

/** The first picture of a duel: its very start, where all that has happened is a computer's opening. */
export function firstFrame(duel: Duel): Duel {
  const { fighters, log, minefield } = duel;
  const [computer, human] = fighters;
  if (!computer.computer || duel.toAct === null || log.some(({ fighter }) => fighter !== 0))
    return duel;
  const mana = log.reduce((left, entry) => left - manaGainedBy(computer, entry), computer.mana);
  return {
    ...duel,
    fighters: [
      { ...computer, mana, defense: 0 },
      { ...human, health: human.maxHealth },
    ],
    minefield: minefield && covered(minefield),
    log: [],
    version: 0,
    toAct: 0,
  };
}
