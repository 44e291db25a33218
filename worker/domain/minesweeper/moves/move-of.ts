import { mapped, type Outcome } from "../../outcome";
import { Cover } from "../board/cover";
import type { Coordinates, Position } from "../grid/position";
import type { Size } from "../grid/size";
import { Chord, Mark, type Move, Open } from "./move";

const MOVES = {
  open: (position: Position): Move => new Open(position),
  chord: (position: Position): Move => new Chord(position),
  flag: (position: Position): Move => new Mark(position, Cover.FLAG),
  question: (position: Position): Move => new Mark(position, Cover.QUESTION),
  unmark: (position: Position): Move => new Mark(position, Cover.PLAIN),
};

export interface MoveOrder extends Coordinates {
  readonly action: keyof typeof MOVES;
}

export const moveOf = (order: MoveOrder, size: Size): Outcome<Move> =>
  mapped(size.positionAt(order), MOVES[order.action]);
