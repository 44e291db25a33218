import { useEffect, useState } from "preact/hooks";
import { type DailyBoard, dailyIdOf, type Finish } from "../../../core/contract/dailies";
import { mapped } from "../../../core/contract/result";
import {
  barsOf,
  type Counts,
  placesOf,
  playersIn,
  shareBehind,
} from "../../../core/engine/daily/counts";
import type { FactOf } from "../../../core/player/facts";
import { streakOn } from "../../../core/player/streak";
import { ledger } from "../../browser";
import { dailyApi, isTry } from "../../daily/tries";
import { dailyWords } from "../../daily/words";
import { timeOf } from "../../text/figures";
import { movesOf } from "../../play/session/past";
import type { GameSession } from "../../play/session/session";
import { commonText } from "../../text";
import { CopyButton } from "../../ui/copy";
import { hitsIn, numberOf, paceLine } from "./share-line";
import { dailyText } from "./text";
import { useAnswer } from "./use-answer";

/** Among fewer, a percentage says less than a place. */
const CROWD = 20;

const roughly = (ms: number) => commonText().seconds({ figure: String(Math.round(ms / 1000)) });

function Comparison({ counts, finish }: { counts: Counts; finish: Finish }) {
  const text = dailyText();
  const others = playersIn(counts) - 1;
  if (others < 1) return <p>{text.onlyOne}</p>;
  const { best, worst } = placesOf(counts, finish);
  const standing =
    others < CROWD
      ? text.place({ places: best === worst ? `${best}` : `${best}–${worst}`, players: others + 1 })
      : text.ahead({ percent: Math.round(100 * shareBehind(counts, finish)), others });
  const bars = barsOf(counts, finish);
  const tallest = Math.max(...bars.map(({ clean, withMines }) => clean + withMines));
  const height = (players: number) => ({ height: `${(100 * players) / tallest}%` });
  return (
    <>
      <p>
        <strong>{standing}</strong>
        <br />
        <span class="muted small">{text.order}</span>
      </p>
      <figure class="histogram" role="img" aria-label={text.histogram}>
        <div class="histogram-bars">
          {bars.map(({ fromMs, clean, withMines, isOwn }) => (
            <div key={fromMs} data-own={isOwn ? "▲" : undefined}>
              <span class="with-mines" style={height(withMines)} />
              <span class="clean" style={height(clean)} />
            </div>
          ))}
        </div>
        <div class="cluster muted small">
          <span>{roughly(bars[0]!.fromMs)}</span>
          <span>
            <i class="clean" /> {text.legend.clean} <i class="with-mines" /> {text.legend.withMines}{" "}
            ▲ {text.legend.own}
          </span>
          <span>{roughly(bars.at(-1)!.toMs)}</span>
        </div>
      </figure>
    </>
  );
}

interface OutcomeProps {
  board: DailyBoard;
  entry: FactOf<"entered">;
  session: GameSession;
}

/** A finished first try: how it compares, and lines for a chat. */
export function Outcome({ board, entry, session }: OutcomeProps) {
  const text = dailyText();
  const game = session.game.value;
  const { isBehind } = session.sync.value;
  const [pace, setPace] = useState("");

  async function compare() {
    const own = await dailyApi.readTry(session.address());
    if (!own.ok) return own;
    const info = await dailyApi.readDaily(dailyIdOf(board));
    return mapped(info, ({ counts }) => ({ counts, finish: own.value.finish }));
  }
  const compared = useAnswer(() => (isBehind || !isTry(entry) ? null : compare()), [isBehind]);
  useEffect(() => {
    if (!isBehind)
      void session.ask(movesOf).then((moves) => moves.ok && setPace(paceLine(moves.value)));
  }, [isBehind, compared?.ok]);

  const { counts, finish } = compared?.ok ? compared.value : {};
  const { days } = streakOn(ledger.facts, board.day);
  const figures = [
    timeOf(game.elapsedMs) + (finish?.ownClock ? "*" : ""),
    text.hits({ mines: hitsIn(game.board) }),
    days > 1 && `🔥 ${dailyWords().streak({ days })}`,
  ];
  const lines = [
    `Edgesweeper #${numberOf(board.day)} · ${commonText().levels[board.level]}`,
    figures.filter(Boolean).join(" · "),
    pace,
    `${location.origin}/daily`,
  ];
  const shared = lines.filter(Boolean).join("\n");
  return (
    <section class="card stack daily-outcome" aria-label={text.result}>
      {isBehind && <p class="muted small">{text.sending}</p>}
      {finish === null && <p class="muted small">{text.late}</p>}
      {counts && finish && <Comparison counts={counts} finish={finish} />}
      {finish?.ownClock && <p class="muted small">* {text.ownClock}</p>}
      <p class="small daily-lines">{shared}</p>
      <CopyButton value={shared} label={text.copy} />
    </section>
  );
}
