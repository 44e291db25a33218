import { readAnyBoard, type AnyBoard } from "../../../../worker/formats/any-board";
import { dimensionsOf } from "../../../../worker/formats/mines";
import { BoardForm } from "../../../import/board-form";
import { positionAddress } from "../../../import/position-address";
import type { Table } from "../table";
import { dialogText } from "./text";

interface ImportProps {
  table: Table;
  brought: string | File | undefined;
  onDone(): void;
}

export function ImportBoard({ table, brought, onDone }: ImportProps) {
  const text = dialogText().import;
  function take(board: AnyBoard) {
    onDone();
    if (board.kind === "layout")
      table.draftLayout(board.rows, { ...dimensionsOf(board.rows), spread: 8 });
    else location.assign(positionAddress(board));
  }
  return (
    <>
      <p class="muted">{text.about}</p>
      <BoardForm
        example={"..*..\n.....\n*...*"}
        autofocus
        action={text.action}
        brought={brought}
        read={readAnyBoard}
        onRead={take}
      />
      <a href="/position">{text.position}</a>
    </>
  );
}
