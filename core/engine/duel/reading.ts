// What a client can work out from a view and its log, by the rules themselves.
import type { ActionOffer, Duel as DuelView, DuelActionRequest } from "../../contract/types";
import { Duel } from "../../domain/duel/duel";
import { waitsIn } from "../../domain/duel/fighter/cool-times";
import { allowsDigging, type LogEntry, manaGainedBy } from "../../domain/duel/log";
import { both, type Seat } from "../../domain/duel/seat";
import { MINEFIELD } from "../../domain/duel/terms";
import { COVERED } from "../../domain/minesweeper/board/face";
import { painted } from "../../domain/minesweeper/board/rows";
import { standingOf } from "./view";

type Field = NonNullable<DuelView["minefield"]>;

const FRESH_FIELD: Field = {
  board: Array<string>(MINEFIELD.height).fill(COVERED.repeat(MINEFIELD.width)),
  minesLeft: MINEFIELD.mines,
  canDig: true,
};

function fieldAfter(field: Field, entry: LogEntry): Field {
  const canDig = allowsDigging(entry);
  if (entry.action !== "dig") return { ...field, canDig };
  if (entry.fresh) return FRESH_FIELD;
  const minesLeft = field.minesLeft - Number(entry.found);
  return { board: painted(field.board, entry.cells), minesLeft, canDig };
}

function showing(seen: DuelView, duel: Duel, field: Field | null, log: LogEntry[]): DuelView {
  const { fighters, ...standing } = standingOf(duel);
  return {
    ...seen,
    ...standing,
    fighters: both(seen.fighters, (fighter, seat) => ({ ...fighter, ...fighters[seat] })),
    minefield: field && { ...field, canDig: field.canDig && standing.toAct !== null },
    log,
    version: log.length,
  };
}

/** The view of a duel in play, one entry further on. */
export function viewAfter(seen: DuelView, entry: LogEntry): DuelView {
  const { turn, turns, minefield, log } = seen;
  const duel = Duel.restore({
    fighters: both(seen.fighters, (fighter) => ({ ...fighter, waits: waitsIn(fighter.actions) })),
    progress: { status: "playing", turn, turns, toAct: seen.toAct ?? entry.fighter },
  });
  const field = minefield && fieldAfter(minefield, entry);
  return showing(seen, duel.after(entry), field, [...log, entry]);
}

/** The view from before the log's first entry. */
export function viewAtStart(seen: DuelView): DuelView {
  const seats = both(seen.fighters, ({ maxHealth, mana }, seat) => {
    const own = seen.log.filter(({ fighter }) => fighter === seat);
    return { health: maxHealth, mana: own.reduce((left, each) => left - manaGainedBy(each), mana) };
  });
  return showing(seen, Duel.start({ seats, turns: seen.turns }), seen.minefield && FRESH_FIELD, []);
}

/** Whether a request whose answer was lost is in the log after all. */
export function hasCounted({ log }: DuelView, seat: Seat, request: DuelActionRequest): boolean {
  const entry = request.version === undefined ? log.at(-1) : log[request.version];
  if (entry?.fighter !== seat || entry.action !== request.action) return false;
  if (entry.action !== "dig" || request.action !== "dig") return true;
  return entry.row === request.row && entry.column === request.column;
}

/** Why a fighter cannot use an action. Without a minefield mana never returns, so no wait helps. */
export function obstacleTo(
  { usable, waitTurns, manaCost }: ActionOffer,
  { fighters, minefield }: DuelView,
  seat: Seat,
): "spent" | "cooling" | "mana" | null {
  if (usable) return null;
  if (!minefield && manaCost > fighters[seat].mana) return "spent";
  return waitTurns > 0 ? "cooling" : "mana";
}
