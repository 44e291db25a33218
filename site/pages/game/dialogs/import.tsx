import { readAnyBoard, type AnyBoard } from "../../../../core/formats/any-board";
import { isOfReplay, readReplay } from "../../../../core/formats/replays/read";
import { recordOf } from "../../../../core/formats/replays/record";
import { device } from "../../../browser";
import { BoardForm } from "../../../import/board-form";
import { positionAddress } from "../../../import/position-address";
import { draftGame } from "../../../sync/open-game";
import { recipeFor } from "../fixed-board";
import { gameOfReplay } from "../imported-replay";
import type { Navigation } from "../navigation";
import { dialogText } from "./text";

interface ImportProps {
  navigation: Navigation;
  brought: string | File | undefined;
  onDone(): void;
}

export function ImportBoard({ navigation, brought, onDone }: ImportProps) {
  const text = dialogText().import;

  function take(board: AnyBoard) {
    onDone();
    if (board.kind === "layout") navigation.playAlone(draftGame(device, recipeFor(board.rows)));
    else location.assign(positionAddress(board));
  }

  /** What is no replay, or has no play in it, may still be a board. */
  function takeAsReplay(bytes: Uint8Array) {
    const replay = readReplay(bytes);
    if (!replay.ok) return isOfReplay(replay.refusal) && replay.refusal;
    const record = recordOf(replay.value);
    if (!record.ok) return record.refusal;
    if (record.value.clicks.length === 0) return false;
    onDone();
    void gameOfReplay(record.value, replay.value.player).then((game) => navigation.playAlone(game));
    return true;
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
        takeAsReplay={takeAsReplay}
      />
      <a href="/position">{text.position}</a>
    </>
  );
}
