import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { loadSummaries, mergeSummaries } from "../../history/store";
import { isSummary, lacksReview, type Summary } from "../../history/summary";
import { commonText } from "../../text";
import { lazy } from "../../ui/lazy";
import { mount, Shell } from "../../ui/shell";
import { listedSummaries } from "./listed";
import { Filters } from "./filters";
import { GameList } from "./game-list";
import "./history.css";
import { Insights } from "./insights";
import { Keeping } from "./keeping";
import { RecordsTable } from "./records-table";
import { EVERYTHING, listed, ofKind } from "./selection";
import { historyText } from "./text";

const Progress = lazy(async () => (await import("./progress")).Progress);

const history = signal<Summary[] | "loading" | "blocked">("loading");

async function load(): Promise<void> {
  try {
    const listed = listedSummaries().filter(isSummary);
    await mergeSummaries(listed);
    const all = (history.value = await loadSummaries());
    const listedIds = new Set(listed.map(({ id }) => id));
    const unreviewed = all.filter((game) => lacksReview(game) && listedIds.has(game.id));
    if (unreviewed.length === 0) return;
    await (await import("../../history/catch-up")).catchUp(unreviewed.map(({ id }) => id));
    history.value = await loadSummaries();
  } catch {
    if (history.value === "loading") history.value = "blocked";
  }
}

function History({ all }: { all: Summary[] }) {
  const [selection, select] = useState(EVERYTHING);
  const games = useMemo(() => ofKind(all, selection), [all, selection]);
  const shown = useMemo(() => listed(games, selection), [games]);
  return (
    <>
      {all.length > 0 ? (
        <Filters selection={selection} onChange={select} />
      ) : (
        <p class="card">{historyText().empty}</p>
      )}
      <RecordsTable games={games} selection={selection} />
      {all.length > 0 && (
        <>
          <Progress games={games} />
          <Insights games={games} />
          <GameList games={shown} />
        </>
      )}
      <Keeping games={shown} onRestored={load} />
    </>
  );
}

function Page() {
  const all = history.value;
  return (
    <Shell title={commonText().history} section="history">
      <div class="stack history">
        <h1>{commonText().history}</h1>
        {all === "blocked" && <p class="card">{historyText().blocked}</p>}
        {Array.isArray(all) && <History all={all} />}
      </div>
    </Shell>
  );
}

void load();
// Games may have been played since, in another tab or before Back was pressed.
addEventListener("visibilitychange", () => document.hidden || void load());
mount(Page);
