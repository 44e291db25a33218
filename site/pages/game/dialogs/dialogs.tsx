import type { GameSession } from "../../../client/game/session";
import { Dialog } from "../../../ui/dialog";
import type { StartGame } from "../level-bar";
import { nextIsNoGuess } from "../rules";
import type { Table } from "../table";
import { Controls } from "./controls";
import { CustomGame } from "./custom";
import "./dialogs.css";
import { ImportBoard } from "./import";
import { Links, Script } from "./links";
import { MyGames } from "./my-games";
import { SettingsForm } from "./settings";
import { dialogText } from "./text";

export interface OpenDialog {
  name: "share" | "script" | "custom" | "settings" | "records" | "keys" | "import";
  brought?: string | File;
}

interface DialogsProps {
  dialog: OpenDialog;
  table: Table;
  session: GameSession;
  onStart: StartGame;
  onClose(): void;
}

function Content({ dialog, table, session, onStart, onClose }: DialogsProps) {
  switch (dialog.name) {
    case "share":
      return <Links table={table} session={session} />;
    case "script":
      return <Script table={table} session={session} />;
    case "custom":
      return (
        <CustomGame
          noGuess={nextIsNoGuess(session.get().game)}
          onStart={onStart}
          onDone={onClose}
        />
      );
    case "settings":
      return <SettingsForm table={table} session={session} />;
    case "records":
      return <MyGames />;
    case "keys":
      return <Controls />;
    case "import":
      return <ImportBoard table={table} brought={dialog.brought} onDone={onClose} />;
  }
}

/** The game page's dialogs, which are fetched together when the first is opened. */
export function Dialogs(props: DialogsProps) {
  const { name } = props.dialog;
  const wide = name === "script" || name === "keys" || name === "records";
  return (
    <Dialog title={dialogText().titles[name]} wide={wide} onClose={props.onClose}>
      <Content {...props} />
    </Dialog>
  );
}
