import type { GameSession } from "../../../play/session/session";
import { Dialog } from "../../../ui/dialog";
import type { StartGame } from "../level-bar";
import { nextIsNoGuess } from "../rules";
import type { Navigation } from "../navigation";
import { Challenge } from "./challenge";
import { Controls } from "./controls";
import { CustomGame } from "./custom";
import "./dialogs.css";
import { ImportBoard } from "./import";
import { Links, Script } from "./links";
import { NoGuess } from "./no-guess";
import { SettingsForm } from "./settings";
import { dialogText } from "./text";

export interface OpenDialog {
  name: "share" | "script" | "custom" | "settings" | "keys" | "import" | "noGuess";
  brought?: string | File;
}

interface DialogsProps {
  dialog: OpenDialog;
  navigation: Navigation;
  session: GameSession;
  onStart: StartGame;
  onClose(): void;
}

function Content({ dialog, navigation, session, onStart, onClose }: DialogsProps) {
  const game = session.game.value;
  switch (dialog.name) {
    case "share":
      return (
        <>
          <Challenge session={session} />
          <Links session={session} />
        </>
      );
    case "script":
      return <Script session={session} />;
    case "custom":
      return <CustomGame noGuess={nextIsNoGuess(game)} onStart={onStart} onDone={onClose} />;
    case "settings":
      return <SettingsForm navigation={navigation} session={session} />;
    case "noGuess":
      return <NoGuess session={session} onStart={onStart} onDone={onClose} />;
    case "keys":
      return <Controls />;
    case "import":
      return <ImportBoard navigation={navigation} brought={dialog.brought} onDone={onClose} />;
  }
}

/** The game page's dialogs, which are fetched together when the first is opened. */
export function Dialogs(props: DialogsProps) {
  const { name } = props.dialog;
  const wide = name === "script" || name === "keys";
  return (
    <Dialog title={dialogText().titles[name]} wide={wide} onClose={props.onClose}>
      <Content {...props} />
    </Dialog>
  );
}
