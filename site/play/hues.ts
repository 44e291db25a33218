import type { Pointer } from "../board/types";
import type { OtherPlayer } from "../sync/presence";

/** Hues that stand out from the sea-green tiles. */
const HUES = [350, 130, 55, 300, 100, 20, 265];

export const hueAt = (place: number) => HUES[place % HUES.length] ?? 0;

export const pointersOf = (players: readonly OtherPlayer[]): Pointer[] =>
  players.flatMap((player, place) =>
    player.cell ? { ...player.cell, id: player.id, hue: hueAt(place) } : [],
  );
