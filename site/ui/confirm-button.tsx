import type { ComponentChildren } from "preact";
import { useArmed } from "./armed";

interface ConfirmButtonProps {
  onConfirm(): unknown;
  children: ComponentChildren;
}

/** For what cannot be undone. It may appear under the pointer, so no second click ever presses it. */
export function ConfirmButton({ onConfirm, children }: ConfirmButtonProps) {
  const isArmed = useArmed();
  return (
    <button
      type="button"
      class="button danger"
      aria-disabled={!isArmed}
      onClick={({ detail }) => isArmed && detail < 2 && onConfirm()}
    >
      {children}
    </button>
  );
}
