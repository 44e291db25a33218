import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { glyphAt } from "../../../core/domain/minesweeper/board/rows";
import { api } from "../../client/api";
import { layoutIn, movesOf } from "../../play/session/history";
import { draftGame } from "../../play/session/open";
import type { GameSession } from "../../play/session/session";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { notifyProblem } from "../../ui/notices";
import { contestAddressOf } from "./contest-address";
import { recipeFor } from "./fixed-board";
import type { Navigation } from "./navigation";
import { gameText } from "./text";

interface AfterwardsProps {
  navigation: Navigation;
  session: GameSession;
  children: ComponentChildren;
}

/** What can be done with a finished game's board. */
export function Afterwards({ navigation, session, children }: AfterwardsProps) {
  const text = gameText();
  const game = session.game.value;
  const [challenging, setChallenging] = useState(false);
  // A lost race entry keeps its mines to itself while the race is open.
  if (!game.score) return children;

  async function tryAgain() {
    const [layout, moves] = await Promise.all([layoutIn(session.kept), movesOf(session.kept)]);
    // The second click of two finds another game on the screen.
    if (navigation.visit.peek()?.session !== session) return;
    if (!layout.ok) return notifyProblem(layout.refusal);
    const first = moves.ok ? moves.value.find(({ action }) => action === "open") : undefined;
    const isSafe = first && glyphAt(layout.value, first) !== "*";
    const suggestedStart = isSafe ? { row: first.row, column: first.column } : undefined;
    navigation.playAlone(draftGame(recipeFor(layout.value, game.spread), { suggestedStart }));
  }

  async function challenge() {
    setChallenging(true);
    const delivered = await session.kept.catchUp();
    const answer = delivered.ok ? await api.createRace({ fromGame: game.id }) : delivered;
    setChallenging(false);
    if (answer.ok) location.assign(`/r/${answer.value.id}`);
    else notifyProblem(answer.refusal);
  }

  return (
    <>
      <Button icon={icons.again} onClick={tryAgain}>
        {text.tryAgain}
      </Button>
      {children}
      {!contestAddressOf(game) && (
        <Button icon={icons.trophy} disabled={challenging} onClick={challenge}>
          {text.challenge}
        </Button>
      )}
    </>
  );
}

export { playOn } from "./practice";
