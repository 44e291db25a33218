import { useEffect, useRef, useState } from "preact/hooks";
import type { Played } from "../../../core/player/facts";
import { device } from "../../browser";
import { readBackup, writeBackup } from "../../store/backup";
import { changeSettings, settings, settingsIn } from "../../store/settings";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { saveFile } from "../../ui/save-file";
import { WhereKept } from "../../ui/where-kept";
import { writeCsv } from "./csv";
import { pathOf } from "./figures";
import { historyText } from "./text";

interface BackupProps {
  /** Those that the filters show. */
  games: readonly Played[];
}

const today = () => new Date().toISOString().slice(0, 10);

/** How safe the history is, and the ways to take it elsewhere. */
export function Backup({ games }: BackupProps) {
  const text = historyText();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ line: string; isFault?: boolean; isBusy?: boolean }>({
    line: "",
  });
  useEffect(() => void navigator.storage?.persist?.().catch(() => {}), []);

  async function work(task: () => Promise<typeof outcome>) {
    setOutcome({ line: text.working, isBusy: true });
    setOutcome(await task().catch(() => ({ line: text.faults.storage, isFault: true })));
  }

  async function backUp() {
    saveFile(`edgesweeper-backup-${today()}.jsonl.gz`, await writeBackup(device));
    return { line: "" };
  }

  async function restore(file: File) {
    const read = await readBackup(file, device, Date.now());
    if (!read.ok) return { line: text.faults[read.refusal], isFault: true };
    const { added, unreadable, settings: undated } = read.value;
    const { chosenAt, duelStrength } = settings.peek();
    if (undated) changeSettings({ ...settingsIn(undated), chosenAt, duelStrength });
    void device.sendOutbox();
    return {
      line: `${text.restored({ added })} ${unreadable > 0 ? text.unreadable({ count: unreadable }) : ""}`,
    };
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
    <section class="card stack" aria-labelledby="backup">
      <h2 id="backup">{text.backup}</h2>
      <WhereKept leadsOn />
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
