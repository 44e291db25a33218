import type { ComponentChildren } from "preact";
import type { Dimensions } from "../../core/contract/levels";
import { coveredRows } from "../board/cells";
import { Gauges } from "../play/gauges";
import { Board } from "../ui/board";
import { isPhone, isTouch } from "../ui/device";

/** The covered board behind a card, just where the game will be, so the eye is ready for it. */
export function Lobby({ race, children }: { race: Dimensions; children?: ComponentChildren }) {
  return (
    <div class="play lobby">
      <div inert>
        <Gauges minesLeft={race.mines} elapsedMs={0} startedAt={null}>
          {null}
        </Gauges>
      </div>
      <div class="stage">
        <div inert>
          <Board rows={coveredRows(race.height, race.width)} label="" />
        </div>
        {children}
      </div>
    </div>
  );
}

/** The start may be anywhere on a board that is larger than the screen, and the clock is running. */
export function showOpening(): void {
  // A phone has the game at the top, and a touch screen finds the opening by itself.
  if (isPhone.value) scrollTo(0, 0);
  else document.querySelector(".race-track .play")?.scrollIntoView({ block: "nearest" });
  if (isTouch.value) return;
  const opened = document.querySelectorAll(".race-track .grid .open");
  opened[opened.length >> 1]?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
