import { useEffect, useState } from "preact/hooks";
import { Button } from "./button";
import { icons } from "./icons";
import { announce } from "./notices";
import { shareText } from "./share-text";

/** The way that works over plain HTTP, where there is no clipboard API. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  // Everything outside an open dialog is inert, and cannot be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

interface CopyButtonProps {
  value: string;
  label?: string;
  /** Tells it from others with the same label. */
  name?: string;
  look?: "primary" | "quiet";
}

export function CopyButton({ value, label, name, look = "primary" }: CopyButtonProps) {
  const text = shareText();
  const [outcome, setOutcome] = useState<"copied" | "copyFailed" | null>(null);
  useEffect(() => setOutcome(null), [value]);
  async function copyValue() {
    const result = (await copy(value)) ? "copied" : "copyFailed";
    setOutcome(result);
    announce(text[result]);
  }
  const copied = outcome === "copied";
  return (
    <>
      <Button look={look} label={name} icon={copied ? icons.tick : icons.copy} onClick={copyValue}>
        {copied ? text.copied : (label ?? text.copy)}
      </Button>
      {outcome === "copyFailed" && <p class="error small">{text.copyFailed}</p>}
    </>
  );
}
