import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { isName, tidyName } from "../../../core/contract/names";
import { whatANameIs } from "../../ui/name-field";
import { groupText } from "./text";

interface FormProps {
  action: string;
  /** Answers with what went wrong, if anything did. */
  onSubmit(): Promise<string | undefined>;
  children: ComponentChildren;
}

/** It is sent once at a time, however often its button is pressed. */
export function Form({ action, onSubmit, children }: FormProps) {
  const isSending = useRef(false);
  const [fault, setFault] = useState<string>();
  async function submit(event: Event) {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    setFault(undefined);
    setFault(await onSubmit());
    isSending.current = false;
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <button class="button primary">{action}</button>
      {fault && (
        <p class="error small" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

export function GroupNameField({ name, onChange }: { name: string; onChange(name: string): void }) {
  function take(field: HTMLInputElement) {
    field.setCustomValidity(isName(tidyName(field.value)) ? "" : whatANameIs());
    onChange(field.value);
  }
  return (
    <label class="labelled">
      {groupText().groupName}
      <input
        class="input"
        required
        value={name}
        onInput={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
