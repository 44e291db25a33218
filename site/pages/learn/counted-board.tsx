import type { ComponentProps } from "preact";
import { Board } from "../../ui/board";
import { Icon, icons } from "../../ui/icons";
import { learnText } from "./text";

type CountedBoardProps = Omit<ComponentProps<typeof Board>, "label"> & { mines: number };

/** A board with its count of mines, which some answers rest on. */
export function CountedBoard({ mines, ...board }: CountedBoardProps) {
  const text = learnText();
  const left = mines - board.rows.join("").replace(/[^FX]/g, "").length;
  return (
    <>
      <Board label={text.board} {...board} />
      <p class="learn-count muted small">
        <Icon path={icons.mine} />
        {text.minesLeft({ count: left })}
      </p>
    </>
  );
}
