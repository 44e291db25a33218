import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../../ui/save-file";
import { readBackup, writeBackup } from "../../history/backup";
import { writeCsv } from "../../history/csv";
import type { Summary } from "../../history/summary";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { pathOf } from "./figures";
import { historyText } from "./text";

interface KeepingProps {
  /** Those that the filters show. */
  games: readonly Summary[];
  onRestored(): Promise<void>;
}

const today = () => new Date().toISOString().slice(0, 10);

/** How safe the history is, and the ways to take it elsewhere. */
export function Keeping({ games, onRestored }: KeepingProps) {
  const text = historyText();
  const picker = useRef<HTMLInputElement>(null);
  const [isLasting, setLasting] = useState(false);
  const [outcome, setOutcome] = useState<{ line: string; isFault?: boolean; isBusy?: boolean }>({
    line: "",
  });
  useEffect(() => void navigator.storage?.persist?.().then(setLasting, () => {}), []);

  async function work(task: () => Promise<typeof outcome>) {
    setOutcome({ line: text.working, isBusy: true });
    setOutcome(await task().catch(() => ({ line: text.faults.storage, isFault: true })));
  }

  async function backUp() {
    saveFile(`edgesweeper-backup-${today()}.jsonl.gz`, await writeBackup());
    return { line: "" };
  }

  async function restore(file: File) {
    const read = await readBackup(file);
    if (!read.ok) return { line: text.faults[read.refusal], isFault: true };
    await onRestored();
    const { added, unreadable } = read.value;
    return { line: `${text.restored(added)} ${unreadable > 0 ? text.unreadable(unreadable) : ""}` };
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) void work(() => restore(file));
    input.value = "";
  }

  const exportCsv = () =>
    saveFile(
      `edgesweeper-${today()}.csv`,
      new Blob([writeCsv(games, (game) => location.origin + pathOf(game))]),
    );
  return (
    <section class="card stack" aria-labelledby="keeping">
      <h2 id="keeping">{text.keeping}</h2>
      <p>
        {isLasting ? text.lasting : text.notLasting} {text.safari}
      </p>
      <div class="cluster">
        <Button icon={icons.download} disabled={outcome.isBusy} onClick={() => work(backUp)}>
          {text.backUp}
        </Button>
        <Button
          icon={icons.upload}
          disabled={outcome.isBusy}
          onClick={() => picker.current?.click()}
        >
          {text.restore}
        </Button>
        <Button icon={icons.download} disabled={games.length === 0} onClick={exportCsv}>
          {text.csv}
        </Button>
        <input ref={picker} type="file" hidden onChange={pick} />
        <p class={outcome.isFault ? "error" : ""} role="status">
          {outcome.line}
        </p>
      </div>
      <p class="muted small">{text.aboutBackup}</p>
    </section>
  );
}
