import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { commonText } from "../text";
import { useWindowEvent } from "./hooks";
import { Icon, icons } from "./icons";

/** What is not needed in every game. Any choice in it, or a click beside it, closes it. */
export function Menu({ children }: { children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const [holder, button] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const closeIfOutside = ({ target }: Event) =>
    holder.current?.contains(target as Node) || setOpen(false);

  function close() {
    // A dialog that the choice opens gives the focus back to whatever has it now.
    button.current?.focus();
    setOpen(false);
  }

  useWindowEvent("pointerdown", closeIfOutside);
  useWindowEvent("focusin", closeIfOutside);
  useWindowEvent("keydown", ({ key }) => isOpen && key === "Escape" && close());
  return (
    <div ref={holder} class="menu">
      <button
        ref={button}
        type="button"
        class="button quiet"
        aria-label={commonText().menu}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon path={icons.menu} />
      </button>
      {isOpen && (
        <div onClick={close}>
          <div class="menu-backdrop" />
          {children}
        </div>
      )}
    </div>
  );
}
