import type { Cell } from "../../contract/types";
import { Layout } from "../../domain/minesweeper/grid/layout";
import { Position } from "../../domain/minesweeper/grid/position";
import type { NewRace } from "../race/create";
import type { GameRecord } from "./record";
import { elapsedMsOf } from "./state";

/** The game's own first cell, unless that was a mine: then an opening, or else any safe cell. */
function startOf({ layout: rows, start }: GameRecord): Cell {
  const layout = Layout.fromRows(rows);
  if (start && !layout.hasMineAt(Position.at(start))) return start;
  const safe = layout.positions().filter((position) => !layout.hasMineAt(position));
  return (safe.find((position) => layout.isZeroAt(position)) ?? safe[0]!).toCoordinates();
}

/** A race on a finished game's board. */
export const challengeFrom = (record: GameRecord): Omit<NewRace, "id"> => ({
  settings: record.settings,
  fixed: { layout: record.layout, start: startOf(record) },
  targetMs: record.status === "won" && !record.assisted ? elapsedMsOf(record) : null,
});
