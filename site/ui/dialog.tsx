import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commonText } from "../text";
import { Button } from "./button";
import { ConfirmButton } from "./confirm-button";
import "./dialog.css";
import { icons } from "./icons";
import "./second-press";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** To what opened the dialog, or where that is gone or was only a key, to the board. */
function returnFocus(opener: Element | null): void {
  const isThere = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
  const next = isThere
    ? opener
    : document.querySelector<HTMLElement>("dialog[open] button, main [tabindex='0']");
  next?.focus({ preventScroll: true });
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog?.showModal();
    return () => {
      dialog?.close();
      returnFocus(opener);
    };
  }, []);

  // The backdrop counts as the dialog itself; its content fills the rest.
  function closeOnBackdrop({ target }: MouseEvent) {
    if (target === ref.current && !getSelection()?.toString()) onClose();
  }

  return (
    <dialog
      ref={ref}
      class={wide ? "wide" : ""}
      aria-label={title}
      onCancel={({ target }) => target === ref.current && onClose()}
      onClick={closeOnBackdrop}
    >
      <div class="stack">
        <div class="dialog-head">
          <h2>{title}</h2>
          <Button look="quiet" icon={icons.close} label={commonText().close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm(): void;
}

export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  function confirm() {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="cluster dialog-actions">
        <Button onClick={onClose}>{commonText().cancel}</Button>
        <ConfirmButton onConfirm={confirm}>{action}</ConfirmButton>
      </div>
    </Dialog>
  );
}
