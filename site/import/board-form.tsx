import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FILE_HEAD_BYTES, textOfFile } from "../../core/formats/file";
import { REPLAY_LIMITS } from "../../core/formats/replays/replay";
import type { FormatError, Result } from "../../core/formats/result";
import { Button } from "../ui/button";
import { icons } from "../ui/icons";
import { importText, refusalText } from "./text";

/** A replay file runs to megabytes; the box shows its head, where the board is. */
const MOST_SHOWN = 50_000;

interface BoardFormProps<Board> {
  example: string;
  autofocus?: boolean;
  /** The words on the button that reads the box. */
  action: string;
  /** Text or a file from elsewhere, which is read at once. */
  brought: string | File | undefined;
  read(text: string): Result<Board>;
  onRead(board: Board): void;
  /** Offered the whole of what was brought first. It takes it, passes, or refuses it. */
  takeAsReplay?(bytes: Uint8Array): boolean | FormatError;
  children?: ComponentChildren;
}

/** A box and a file picker for a board. What cannot be read stays in the box, with the cause. */
export function BoardForm<Board>(props: BoardFormProps<Board>) {
  const { example, autofocus, action, brought, read, onRead, takeAsReplay, children } = props;
  const text = importText();
  const picker = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<FormatError | "unreadable" | null>(null);

  function isTakenAsReplay(bytes: Uint8Array): boolean {
    const taken = takeAsReplay?.(bytes) ?? false;
    if (typeof taken === "object") setFault(taken);
    return taken !== false;
  }

  function takeText(given: string) {
    const result = read(given);
    setTyped(given.slice(0, MOST_SHOWN));
    setFault(result.ok ? null : result.refusal);
    if (result.ok) onRead(result.value);
  }

  function takeTyped(given: string) {
    if (!isTakenAsReplay(new TextEncoder().encode(given))) takeText(given);
  }

  async function take(given: string | File | undefined) {
    if (!given) return;
    if (typeof given === "string") return takeTyped(given);
    const head = await given
      .slice(0, takeAsReplay ? REPLAY_LIMITS.bytes + 1 : FILE_HEAD_BYTES)
      .arrayBuffer()
      .catch(() => null);
    if (head && isTakenAsReplay(new Uint8Array(head))) return;
    const decoded = head && textOfFile(new Uint8Array(head));
    if (decoded?.ok) takeText(decoded.value);
    else setFault(decoded?.refusal ?? "unreadable");
  }

  useEffect(() => void take(brought), [brought]);

  function submit(event: Event) {
    event.preventDefault();
    takeTyped(typed);
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    void take(input.files?.[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }

  return (
    <form class="stack" noValidate onSubmit={submit}>
      <textarea
        class="input"
        rows={7}
        wrap="off"
        autofocus={autofocus}
        spellcheck={false}
        autocapitalize="off"
        aria-label={text.board}
        aria-invalid={fault !== null}
        placeholder={example}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      {fault && (
        <p class="error" role="alert">
          {fault === "unreadable" ? text.unreadable : refusalText(fault)}
        </p>
      )}
      {children}
      <div class="cluster">
        <button class="button primary">{action}</button>
        <Button icon={icons.upload} onClick={() => picker.current?.click()}>
          {text.chooseFile}
        </Button>
        <input ref={picker} type="file" hidden onChange={pick} />
      </div>
    </form>
  );
}
