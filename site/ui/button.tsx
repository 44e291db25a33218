import type { ComponentChildren } from "preact";
import { Icon } from "./icons";

interface ButtonProps {
  onClick(event: MouseEvent): unknown;
  icon?: string | undefined;
  /** The name of a button that shows only its icon. */
  label?: string | undefined;
  look?: "primary" | "quiet";
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ onClick, icon, label, look, pressed, disabled, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}
