import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardView } from "../board/types";
import { BoardWidget } from "../board/widget";
import { settings } from "../client/settings";
import { commonText } from "../text";
import { percent } from "../text/figures";

type BoardProps = Pick<BoardView, "rows" | "label"> &
  Partial<
    Pick<
      BoardView,
      "input" | "foundMines" | "notes" | "pointers" | "odds" | "onGesture" | "onPoint"
    >
  >;

const ignore = () => {};

function describer({ place, symbols, risk }: ReturnType<typeof commonText>): BoardView["describe"] {
  return (cell, symbol, chance) =>
    `${symbols[symbol] ?? symbol}, ${place(cell)}${chance === null ? "" : `, ${risk(percent(chance))}`}`;
}

/** The board widget, with the player's settings and language. */
export function Board(props: BoardProps) {
  const holder = useRef<HTMLDivElement>(null);
  const widget = useRef<BoardWidget>(null);
  const text = commonText();
  const describe = useMemo(() => describer(text), [text]);
  const { chordOnClick, cellSize, holdMs } = settings.get();
  const view: BoardView = {
    input: "none",
    foundMines: false,
    notes: [],
    pointers: [],
    odds: null,
    onGesture: ignore,
    onPoint: ignore,
    ...props,
    describe,
    chordOnClick,
    cellSize,
    holdMs,
  };
  useLayoutEffect(() => {
    if (holder.current) (widget.current ??= new BoardWidget(holder.current, view)).show(view);
  });
  useLayoutEffect(() => () => widget.current?.remove(), []);
  return <div ref={holder} />;
}
