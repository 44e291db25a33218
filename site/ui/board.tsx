import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../../core/contract/types";
import type { BoardView } from "../board/types";
import { BoardWidget } from "../board/widget";
import { changeSettings, settings } from "../store/settings";
import { commonText } from "../text";
import { percent } from "../text/figures";
import { language } from "../text/catalogue";
import { drawnTall, placeOf } from "../text/place";

type BoardProps = Pick<BoardView, "rows" | "label"> &
  Partial<
    Pick<
      BoardView,
      | "input"
      | "autofocus"
      | "foundMines"
      | "notes"
      | "staysPut"
      | "pointers"
      | "odds"
      | "onGesture"
      | "onMiss"
      | "onTravel"
      | "onPoint"
    >
  >;

const ignore = () => {};

function describeCell(cell: Cell, symbol: string, chance: number | null): string {
  const { symbols, risk } = commonText();
  const label = `${symbols[symbol as keyof typeof symbols] ?? symbol}, ${placeOf(cell)}`;
  return chance === null ? label : `${label}, ${risk({ percent: percent(chance) })}`;
}

/** The board widget, with the player's settings and language. */
export function Board(props: BoardProps) {
  const holder = useRef<HTMLDivElement>(null);
  const widget = useRef<BoardWidget>(null);
  const view: BoardView = {
    input: "none",
    autofocus: false,
    foundMines: false,
    notes: [],
    staysPut: false,
    pointers: [],
    odds: null,
    onGesture: ignore,
    onMiss: ignore,
    onTravel: ignore,
    onPoint: ignore,
    ...props,
    describe: describeCell,
    wording: `${language()} ${drawnTall.value}`,
    onTurn: (tall) => (drawnTall.value = tall),
    onZoom: changeSettings,
    settings: settings.value,
  };
  useLayoutEffect(() => {
    if (holder.current) (widget.current ??= new BoardWidget(holder.current, view)).show(view);
  });
  useLayoutEffect(() => () => widget.current?.remove(), []);
  return <div ref={holder} />;
}
