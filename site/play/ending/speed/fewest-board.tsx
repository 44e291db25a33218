import { useEffect, useMemo } from "preact/hooks";
import type { Game } from "../../../../core/contract/types";
import { painted } from "../../../../core/domain/minesweeper/board/rows";
import { coveredRows } from "../../../board/cells";
import { lookOf, printOf } from "../../../board/paint";
import { drawnTall } from "../../../text/place";
import { useRefit } from "./use-refit";
import { speedText } from "./text";
import type { Fewest } from "./use-clicks";

interface FewestBoardProps {
  game: Game;
  fewest: Fewest;
  /** How many clicks have been made beside it. */
  clicks: number;
}

/** The fewest clicks, beside the game's own. It is only watched, so it is always drawn whole. */
export function FewestBoard({ game, fewest: { moves }, clicks }: FewestBoardProps) {
  const { height, width } = game;
  const shown = Math.min(clicks, moves.length);
  const latest = moves[shown - 1];
  const caption = speedText().fewestSoFar({ shown, all: moves.length });
  const isTall = drawnTall.value;
  useRefit();
  useEffect(() => void document.querySelector(".play")?.scrollIntoView(), []);
  const cells = useMemo(() => {
    const changes = moves.slice(0, shown).flatMap((move) => move.cells);
    return painted(coveredRows(height, width), changes).flatMap((symbols, row) =>
      Array.from(symbols, (symbol, column) => (
        <span
          class={`cell ${lookOf(symbol)}`}
          data-note={latest?.row === row && latest.column === column ? "latest" : undefined}
        >
          {printOf(symbol)}
        </span>
      )),
    );
  }, [moves, shown]);
  const style = { "--across": isTall ? height : width, "--down": isTall ? width : height };
  return (
    <figure class={isTall ? "fewest turned" : "fewest"} style={style}>
      <div aria-hidden="true">{cells}</div>
      <figcaption class="small">{caption}</figcaption>
    </figure>
  );
}
