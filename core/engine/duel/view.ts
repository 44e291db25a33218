// The one way out. Rolls are drawn when they are used, so only the mines have to be hidden.
import type { Duel as DuelView, Fight } from "../../contract/types";
import type { Duel } from "../../domain/duel/duel";
import { Skills } from "../../domain/duel/fighter/skills";
import { asFound, type Minefield, minesLeftOn } from "../../domain/duel/minefield";
import { both, type Seat } from "../../domain/duel/seat";
import type { DuelState } from "./state";

/** The seat of whoever looks, and the origin under which links work for them. */
export interface Viewer {
  readonly origin: string;
  readonly seat: Seat | null;
}

/** Whose turn it is or who won, and how the fighters stand. */
export function standingOf(duel: Duel): Omit<Fight, "turns" | "minefield"> {
  const { progress, fighters } = duel.toSnapshot();
  return {
    status: progress.status,
    turn: progress.turn,
    toAct: progress.status === "playing" ? progress.toAct : null,
    winner: progress.status === "over" ? progress.winner : null,
    fighters: both(fighters, ({ health, mana, defense, waits }) => ({
      health,
      mana,
      defense,
      actions: Skills.restore({ mana, waits }).offers(),
    })),
  };
}

function fieldView(minefield: Minefield, isPlaying: boolean): Fight["minefield"] {
  const snapshot = minefield.toSnapshot();
  return {
    board: snapshot.faces.map(asFound),
    minesLeft: minesLeftOn(snapshot),
    canDig: snapshot.canDig && isPlaying,
  };
}

export function fightView({ duel, turns, minefield }: DuelState): Fight {
  const standing = standingOf(duel);
  const isPlaying = standing.status === "playing";
  return { ...standing, turns, minefield: minefield && fieldView(minefield, isPlaying) };
}

export function view(state: DuelState, { origin, seat }: Viewer): DuelView {
  const { id, seats, log, rematchId } = state;
  const { fighters, ...fight } = fightView(state);
  return {
    id,
    url: `${origin}/d/${id}`,
    version: log.length,
    seat,
    rematchId,
    fighters: both(seats, ({ name, strength, joined, health }, place) => ({
      name,
      computer: strength !== null,
      strength,
      joined,
      maxHealth: health,
      ...fighters[place],
    })),
    ...fight,
    log: [...log],
  };
}
