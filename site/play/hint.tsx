import { useEffect } from "preact/hooks";
import type { Analysis, Game } from "../../core/contract/types";
import { Advice } from "../proof/advice";
import type { ShowNotes } from "../proof/notes";
import "../proof/remark.css";
import { commonText } from "../text";
import { Button } from "../ui/button";
import { isPhone } from "../ui/device";
import { icons } from "../ui/icons";
import { useShortcuts } from "../ui/shortcuts";

interface HintProps {
  analysis: Analysis;
  game: Game;
  onNotes: ShowNotes;
  onClose(): void;
}

/** Where to look, and then why, a step at a time. */
export function Hint({ analysis, game, onNotes, onClose }: HintProps) {
  useEffect(() => {
    if (!isPhone.value) document.querySelector(".remark")?.scrollIntoView({ block: "nearest" });
  }, []);
  useShortcuts({ Escape: onClose });
  return (
    <div class="remark">
      <Advice analysis={analysis} mines={game.mines} board={game.board} onNotes={onNotes} />
      <Button look="quiet" icon={icons.close} label={commonText().close} onClick={onClose} />
    </div>
  );
}
