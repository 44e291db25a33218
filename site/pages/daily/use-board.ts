import { useState } from "preact/hooks";
import {
  type DailyBoard,
  dailyBoardOf,
  dailyIdOf,
  levelNamed,
} from "../../../core/contract/dailies";
import { isDay } from "../../../core/contract/days";
import { firstTryAt } from "../../../core/player/dailies";
import { allOf } from "../../../core/player/facts";
import { ledger } from "../../browser";
import { today } from "../../daily/today";
import { idInAddress } from "../../ui/address";
import { isPhone } from "../../ui/device";
import { useWindowEvent } from "../../ui/hooks";

/** The one that was played last. */
function usualLevel(): DailyBoard["level"] {
  const last = allOf(ledger.facts, "entered").findLast(({ raceId }) => dailyBoardOf(raceId));
  return dailyBoardOf(last?.raceId ?? "")?.level ?? (isPhone.value ? "pocket" : "intermediate");
}

/** With no day, it follows the player's own. A link from further east leads there too. */
function inAddress(): { level: DailyBoard["level"]; day?: string } {
  const id = idInAddress();
  const board = dailyBoardOf(id);
  if (!board) return { level: levelNamed(id) ?? usualLevel() };
  const isDue = isDay(board.day) && (board.day <= today.value || firstTryAt(ledger.facts, id));
  return isDue ? board : { level: board.level };
}

/** The board on show, which the address names once one is chosen or begun. */
export function useBoard() {
  const [{ level, day = today.value }, setShown] = useState(inAddress);
  useWindowEvent("popstate", () => setShown(inAddress()));
  function show(board: DailyBoard, how: "pushState" | "replaceState" = "pushState") {
    const path = `/daily/${dailyIdOf(board)}`;
    if (location.pathname !== path) history[how](null, "", path);
    setShown(board);
  }
  return { board: { level, day }, show };
}
