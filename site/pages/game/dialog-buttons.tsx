import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import type { OpenDialog } from "./dialogs/dialogs";
import { gameText } from "./text";

const ICONS = {
  settings: icons.sliders,
  keys: icons.keyboard,
  import: icons.upload,
  script: icons.code,
};

export interface DialogButtonsProps {
  names: (keyof typeof ICONS)[];
  onOpen(dialog: OpenDialog): void;
}

export const DialogButtons = ({ names, onOpen }: DialogButtonsProps) =>
  names.map((name) => (
    <Button key={name} look="quiet" icon={ICONS[name]} onClick={() => onOpen({ name })}>
      {gameText().menu[name]}
    </Button>
  ));
