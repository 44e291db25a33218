import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../core/contract/types";
import { isOver } from "../../core/domain/minesweeper/game/game";
import { playSound } from "../sound/sound";

const burst = (kind: "win" | "best" | "loss", from: string) =>
  import("./ending/celebrate")
    .then(({ burst }) => burst(kind, document.querySelector(from)))
    .catch(() => {});

/** Sound and motion for what happens while one is looking, and none for a game that is only opened. */
export function useJoy(game: Game, opened: number, isBest: boolean): void {
  const before = useRef({ game, opened });
  useEffect(() => {
    const was = before.current;
    before.current = { game, opened };
    if (isOver(was.game) || game.version === was.game.version) return;
    const wasHit = game.livesLeft !== was.game.livesLeft && game.lives === was.game.lives;
    if (game.status === "won") {
      playSound(isBest ? "best" : "win");
      void burst(isBest ? "best" : "win", ".play .board");
    } else if (game.status === "lost") {
      playSound("loss");
      void burst("loss", ".play .hit.fresh");
    } else if (wasHit) playSound("hit");
    else if (opened === was.opened) playSound("flag");
    else playSound(opened - was.opened > 4 ? "opening" : "open");
  }, [game.version]);
}
