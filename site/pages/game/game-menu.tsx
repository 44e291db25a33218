import type { Game } from "../../../core/contract/types";
import type { GameSession } from "../../play/session/session";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { notifyLoadFailed } from "../../ui/lazy";
import type { OpenDialog } from "./dialogs/dialogs";
import type { Format } from "./download";
import { gameText } from "./text";

const ICONS = {
  records: icons.trophy,
  settings: icons.sliders,
  keys: icons.keyboard,
  import: icons.upload,
  script: icons.code,
};

/** Other programs know no lives, and no spread of 4. */
const formatsOf = ({ lives, spread }: Game): Format[] =>
  lives === 1 && spread === 8 ? ["TXT", "MBF", "RAWVF"] : ["TXT", "MBF"];

interface DialogButtonsProps {
  names: (keyof typeof ICONS)[];
  onOpen(dialog: OpenDialog): void;
}

export const DialogButtons = ({ names, onOpen }: DialogButtonsProps) =>
  names.map((name) => (
    <Button key={name} look="quiet" icon={ICONS[name]} onClick={() => onOpen({ name })}>
      {gameText().menu[name]}
    </Button>
  ));

export const loadDownload = () => import("./download");

/** The game page's part of the menu. */
export function GameMenu({
  session,
  onOpen,
}: { session: GameSession } & Pick<DialogButtonsProps, "onOpen">) {
  const save = (format: Format) =>
    loadDownload().then(({ download }) => download(session.kept, format), notifyLoadFailed);
  return (
    <>
      <div class="narrow-only">
        <DialogButtons names={["records", "settings", "keys"]} onOpen={onOpen} />
      </div>
      <DialogButtons names={["import", "script"]} onOpen={onOpen} />
      {session.game.value.score &&
        formatsOf(session.game.value).map((format) => (
          <Button key={format} look="quiet" icon={icons.download} onClick={() => save(format)}>
            {gameText().download(format)}
          </Button>
        ))}
    </>
  );
}
