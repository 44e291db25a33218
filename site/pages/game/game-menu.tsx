import type { Game } from "../../../core/contract/types";
import type { GameSession } from "../../play/session/session";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { DialogButtons, type DialogButtonsProps } from "./dialog-buttons";
import { download, type Format } from "./download";
import { extrasText } from "./extras/text";

/** Other programs know no lives, and no spread of 4. */
const formatsOf = ({ lives, spread }: Game): Format[] =>
  lives === 1 && spread === 8 ? ["TXT", "MBF", "RAWVF"] : ["TXT", "MBF"];

/** What the game page's menu has for files and scripts. */
export function GameMenu({
  session,
  onOpen,
}: { session: GameSession } & Pick<DialogButtonsProps, "onOpen">) {
  const save = (format: Format) => download(session, format);
  return (
    <>
      <DialogButtons names={["import", "script"]} onOpen={onOpen} />
      {session.game.value.score &&
        formatsOf(session.game.value).map((format) => (
          <Button key={format} look="quiet" icon={icons.download} onClick={() => save(format)}>
            {extrasText().download({ format })}
          </Button>
        ))}
    </>
  );
}
