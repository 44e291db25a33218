import type { Undone } from "../../../../core/client/game/undone";
import type { GameSession } from "../../../play/session/session";
import { commonText } from "../../../text";
import { Button } from "../../../ui/button";
import { icons } from "../../../ui/icons";
import type { Navigation } from "../navigation";
import { keepUndone } from "../practice";
import { extrasText } from "./text";

interface UndoneBarProps {
  navigation: Navigation;
  session: GameSession;
  undone: Undone;
}

/** Says what did not count, and offers the board as its player saw it, as a game of their own. */
export function UndoneBar({ navigation, session, undone }: UndoneBarProps) {
  const text = extrasText().undone;
  return (
    <div class="bar offer" role="alert">
      <p>
        <strong>{text.lost({ cells: undone.cells })}</strong> {text.why[undone.reason]}
      </p>
      <Button look="primary" onClick={() => keepUndone(navigation, session, undone)}>
        {text.keep}
      </Button>
      <Button
        look="quiet"
        icon={icons.close}
        label={commonText().close}
        onClick={() => session.forgetUndone()}
      />
    </div>
  );
}
