import { ok, type Result } from "../../contract/result";
import { type Settings, settingsFor } from "../../contract/settings";
import type { Move, RematchRequest } from "../../contract/types";
import type { GameSource } from "../../contract/words";
import { Spread } from "../../domain/minesweeper/board/spread";
import { Game } from "../../domain/minesweeper/game/game";
import { Generator } from "../../domain/minesweeper/laying/generator";
import { rematchIdOf } from "../shared/tokens";
import { playMoves } from "./play";
import { applyToGame, type GameRecord, type MovesEvent, type RaceLink } from "./record";
import { placerFor } from "./restore";

export interface NewGame {
  id: string;
  keyHash: string;
  settings: Settings;
  seed?: string;
  layout?: readonly string[];
  race?: Omit<RaceLink, "reported">;
  moves?: readonly Move[];
}

function sourceOf({ race, layout, seed }: NewGame): GameSource {
  if (race) return "race";
  if (layout) return "layout";
  return seed === undefined ? "random" : "seed";
}

function readyRecord(order: NewGame): Result<GameRecord> {
  const { id, keyHash, settings, seed = null, layout, race } = order;
  const source = sourceOf(order);
  const generator = Generator.of(
    settings,
    placerFor({ source, settings, seed, layout: layout ?? [] }),
  );
  if (!generator.ok) return generator;
  const { status, board, clock } = Game.start(
    generator.value,
    Spread.of(settings.spread),
  ).toSnapshot();
  return ok({
    id,
    keyHash,
    source,
    settings,
    seed,
    layout: layout ?? board.layout,
    start: null,
    faces: [...board.faces],
    status,
    version: 0,
    clock,
    assisted: false,
    rematchId: null,
    race: race ? { ...race, reported: { status: "playing", assisted: false } } : null,
    refs: [],
  });
}

/** A new game with its first moves played, to be stored as one row. */
export function createGame(
  order: NewGame,
): Result<{ state: GameRecord; event: MovesEvent | null }> {
  const record = readyRecord(order);
  if (!record.ok) return record;
  const played = playMoves(record.value, order.moves ?? [], { player: null, resend: null });
  if (!played.ok) return played;
  if (played.value) applyToGame(record.value, played.value);
  // An entry is listed in its race as it stands now, even if its start cell has won it.
  if (record.value.race) record.value.race.reported.status = record.value.status;
  return ok({ state: record.value, event: played.value });
}

/** A random game like this one, for the same key. */
export function rematchOf(record: GameRecord, request: RematchRequest): Result<NewGame> {
  const { id, keyHash, source, settings: played, rematchId } = record;
  const settings = settingsFor(
    request,
    source === "layout" ? { ...played, firstOpen: "opening" } : played,
  );
  if (!settings.ok) return settings;
  return ok({ id: rematchId ?? rematchIdOf(id, [keyHash]), keyHash, settings: settings.value });
}
