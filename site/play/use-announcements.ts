import { useEffect, useRef } from "preact/hooks";
import { isOver } from "../../core/domain/minesweeper/game/game";
import { announce, notifyProblem } from "../ui/notices";
import { headlineOf } from "./result";
import type { GameSession } from "./session/session";
import { playText } from "./text";

/** Says what a screen reader would miss, and shows what the server refused. */
export function useAnnouncements(session: GameSession, opened: number): void {
  const game = session.game.value;
  const problem = session.problem.value;
  const openedBefore = useRef(opened);
  // A contest's room may correct the time.
  const headline = isOver(game) && headlineOf(game);
  useEffect(() => {
    const count = opened - openedBefore.current;
    openedBefore.current = opened;
    if (headline) announce(headline);
    else if (count > 1) announce(playText().opened({ count }));
  }, [opened, headline]);
  useEffect(() => {
    // A party says itself that a player was removed.
    if (problem && !(game.partyId && problem.code === "wrong_key")) notifyProblem(problem);
  }, [problem]);
}
