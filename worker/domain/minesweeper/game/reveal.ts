import type { Block, FinalFace } from "../board/block";
import type { BoardSnapshot } from "../board/board";
import { Blocks } from "../board/blocks";
import { type Change, changeAt } from "../board/change";
import { Layout } from "../grid/layout";

const FINAL_FACE = {
  won: (block: Block): FinalFace => block.faceAfterWin(),
  lost: (block: Block): FinalFace => block.faceAfterLoss(),
};

export type Ending = keyof typeof FINAL_FACE;

/** The cells that look different once a game has ended. The board itself is left as it was played. */
export function reveal(board: BoardSnapshot, ending: Ending): Change[] {
  const layout = Layout.fromRows(board.layout);
  const blocks = new Blocks(layout, board.faces);
  const finalFaceOf = FINAL_FACE[ending];
  return layout.positions().flatMap((position) => {
    const block = blocks.at(position);
    const face = finalFaceOf(block);
    return face === block.face() ? [] : [changeAt(position, face)];
  });
}
