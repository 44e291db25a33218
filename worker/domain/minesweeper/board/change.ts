import type { Position } from "../grid/position";
import type { FinalFace } from "./block";

/** A cell and what it shows now. */
export type Change = [row: number, column: number, face: FinalFace];

export function changeAt(position: Position, face: FinalFace): Change {
  const { row, column } = position.toCoordinates();
  return [row, column, face];
}
