import type { ComponentChildren } from "preact";
import { glyphAt } from "../../../core/domain/minesweeper/board/rows";
import { device } from "../../browser";
import { layoutIn, movesOf } from "../../play/session/past";
import { draftGame } from "../../sync/open-game";
import type { GameSession } from "../../play/session/session";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { notifyProblem } from "../../ui/notices";
import { recipeFor } from "./fixed-board";
import type { Navigation } from "./navigation";
import { extrasText } from "./extras/text";

interface AfterwardsProps {
  navigation: Navigation;
  session: GameSession;
  children: ComponentChildren;
}

/** What can be done with a finished game's board. */
export function Afterwards({ navigation, session, children }: AfterwardsProps) {
  const text = extrasText();
  const game = session.game.value;
  // A lost race entry keeps its mines to itself while the race is open.
  if (!game.score) return children;

  async function tryAgain() {
    const [layout, moves] = await Promise.all([session.ask(layoutIn), session.ask(movesOf)]);
    // The second click of two finds another game on the screen.
    if (navigation.visit.peek()?.session !== session) return;
    if (!layout.ok) return notifyProblem(layout.refusal);
    const first = moves.ok ? moves.value.find(({ action }) => action === "open") : undefined;
    const isSafe = first && glyphAt(layout.value, first) !== "*";
    const suggestedStart = isSafe ? { row: first.row, column: first.column } : undefined;
    navigation.playAlone(
      draftGame(device, recipeFor(layout.value, game.spread), { suggestedStart }),
    );
  }

  return (
    <>
      <Button icon={icons.again} onClick={tryAgain}>
        {text.tryAgain}
      </Button>
      {children}
    </>
  );
}

export { playOn } from "./practice";
