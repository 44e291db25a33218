import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commonText } from "../text";
import { Button } from "./button";
import { icons } from "./icons";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={wide ? "wide" : ""}
      aria-label={title}
      onCancel={onClose}
      // The backdrop counts as the dialog itself; its content fills the rest.
      onClick={({ target }) => target === ref.current && !getSelection()?.toString() && onClose()}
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
        <Button look="primary" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
