import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { allOf } from "../../../core/player/facts";
import { lacksReview } from "../../../core/player/played";
import { device, ledger } from "../../browser";
import { whenIdle } from "../../offline/idle";
import { loadReview } from "../../play/session/standing";
import { commonText } from "../../text";
import { mount, Shell } from "../../ui/shell";
import { queryOf, selectionIn } from "./address";
import { Backup } from "./backup";
import { Filters } from "./filters";
import { GameList } from "./game-list";
import "./history.css";
import { Insights } from "./insights";
import { Progress } from "./progress";
import { RecordsTable } from "./records-table";
import { listed, ofKind, type Selection } from "./selection";
import { historyText } from "./text";

const played = computed(() => allOf(ledger.facts, "played"));
const asksForUnfinished = location.hash === "#unfinished";
const FIRST = selectionIn(asksForUnfinished ? "result=playing" : location.search);

function Stats() {
  const all = played.value;
  const [selection, setSelection] = useState(FIRST);
  function select(chosen: Selection) {
    history.replaceState(history.state, "", location.pathname + queryOf(chosen));
    setSelection(chosen);
  }
  const games = useMemo(() => ofKind(all, selection), [all, selection]);
  const shown = useMemo(() => listed(games, selection), [games]);
  useLayoutEffect(() => {
    if (asksForUnfinished) document.querySelector("#games")?.parentElement?.scrollIntoView();
  }, []);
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
          <Progress games={games} by={selection.by} onBy={(by) => select({ ...selection, by })} />
          <Insights games={games} />
          <GameList games={shown} />
        </>
      )}
      <Backup games={shown} />
    </>
  );
}

const hasStorage = await device.ready;

mount(() => (
  <Shell title={commonText().history} section="history">
    <div class="stack history">
      <h1>{commonText().history}</h1>
      {hasStorage ? <Stats /> : <p class="card">{historyText().blocked}</p>}
    </div>
  </Shell>
));

whenIdle(() => {
  if (!played.peek().some(lacksReview)) return;
  loadReview()
    .then(({ catchUpOnReviews }) => catchUpOnReviews(device))
    .catch(() => {});
});
