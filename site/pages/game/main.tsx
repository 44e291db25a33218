import { idInAddress } from "../../client/keys";
import { settings } from "../../client/settings";
import { commonText } from "../../text";
import { DeadEnd, LoadFailed } from "../../ui/dead-end";
import { useStore } from "../../ui/hooks";
import { mount, Shell } from "../../ui/shell";
import { GamePage } from "./game-page";
import "./game.css";
import { rulesFor, shapeOf } from "./rules";
import { Table } from "./table";
import { gameText } from "./text";

const table = new Table({});

function Page() {
  const { sitting, problem } = useStore(table);
  if (sitting) return <GamePage table={table} sitting={sitting} />;
  if (problem?.code === "missing_key" || problem?.code === "wrong_key") {
    const { title, reason } = gameText().sealedEntry;
    return <DeadEnd tiles="???" title={title} reason={reason} />;
  }
  if (problem) return <LoadFailed what="game" problem={problem} />;
  return (
    <Shell title={gameText().title}>
      <h1 class="visually-hidden">{commonText().loading}</h1>
    </Shell>
  );
}

const { level, noGuess } = settings.get();
if (idInAddress()) void table.open(idInAddress());
else table.draft(rulesFor(shapeOf(level), noGuess));

// A play link pasted over the watch link changes only the fragment, which loads no page.
addEventListener("hashchange", () => idInAddress() && void table.open(idInAddress()));
addEventListener("visibilitychange", () => {
  if (document.hidden) table.get().sitting?.session.pauseIfSolo();
});

mount(Page);
