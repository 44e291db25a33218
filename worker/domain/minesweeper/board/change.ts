import type { Position } from "../grid/position";
import type { Block, FinalFace } from "./block";

/** A cell and what it shows now. */
export type Change = [row: number, column: number, face: FinalFace];

export function changeAt(position: Position, block: Block): Change {
  const { row, column } = position.toCoordinates();
  return [row, column, block.face()];
}
