import { useEffect, useRef } from "preact/hooks";
import { isOver, type SessionState } from "../client/game/state";
import { announce, notifyProblem } from "../ui/notices";
import { headlineOf } from "./result";
import { playText } from "./text";

/** Says what a screen reader would miss, and shows what the server refused. */
export function useAnnouncements({ game, problem }: SessionState, opened: number): void {
  const openedBefore = useRef(opened);
  useEffect(() => {
    const count = opened - openedBefore.current;
    openedBefore.current = opened;
    if (isOver(game)) announce(headlineOf(game));
    else if (count > 1) announce(playText().opened(count));
  }, [opened, game.status]);
  useEffect(() => {
    if (problem) notifyProblem(problem);
  }, [problem]);
}
