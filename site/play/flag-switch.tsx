import { isTouch } from "../ui/device";
import { Icon, icons } from "../ui/icons";
import { playText } from "./text";

interface FlagSwitchProps {
  on: boolean;
  onSwitch(on: boolean): void;
  /** For the other thumb of a phone on its side. Keys and screen readers have the first. */
  isTwin?: boolean;
}

/** Swaps what a tap and a long press do. */
export function FlagSwitch({ on, onSwitch, isTwin }: FlagSwitchProps) {
  const text = playText();
  return (
    <button
      type="button"
      class={isTwin ? "button flag-switch twin" : "button flag-switch"}
      aria-pressed={on}
      aria-hidden={isTwin}
      tabIndex={isTwin ? -1 : undefined}
      onClick={() => onSwitch(!on)}
    >
      <Icon path={on ? icons.flagFilled : icons.flag} />
      {on ? text.flagging : text.flagMode}
      {isTouch.value && <small aria-hidden="true">{on ? text.tapFlags : text.tapOpens}</small>}
    </button>
  );
}
