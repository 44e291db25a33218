import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Longer than the gap in a double click or a double tap. */
const ARMED_AFTER_MS = 500;

interface ConfirmButtonProps {
  onConfirm(): unknown;
  children: ComponentChildren;
}

/** For what cannot be undone. It may appear under the pointer, so no second click ever presses it. */
export function ConfirmButton({ onConfirm, children }: ConfirmButtonProps) {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMED_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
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
