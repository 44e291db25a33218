import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../worker/contract/types";
import { coveredRows } from "../board/cells";
import type { Gesture, Note } from "../board/types";
import type { GameSession } from "../client/game/session";
import { isOver, isRunning } from "../client/game/state";
import { settings } from "../client/settings";
import { commonText } from "../text";
import { Board } from "../ui/board";
import { useStore } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { adviceNotes, adviceSentence } from "./advice";
import type { PastFrame } from "./ending/story";
import { Gauges } from "./gauges";
import { countOpen, frameAhead, moveFor } from "./moves";
import { PauseCover } from "./pause-cover";
import { People, pointersOf } from "./people";
import "./play.css";
import { Remark } from "./remark";
import { Result } from "./result";
import { playText } from "./text";
import { Tools } from "./tools";
import { useAdvice } from "./use-advice";
import { useAnnouncements } from "./use-announcements";

const Ending = lazy(async () => (await import("./ending/ending")).Ending);

interface PlayAreaProps {
  session: GameSession;
  /** Between the mine counter and the clock. */
  middle?: ComponentChildren;
  /** More buttons beside those of a game in play. */
  tools?: ComponentChildren;
  /** More buttons under the result. */
  afterwards?: ComponentChildren;
  autofocus?: boolean;
  badge?: string | undefined;
  /** A cell to mark as safe until the first open. */
  start?: Cell | undefined;
}

/** One game: gauges, board, tools and result. A new session needs a new `key`. */
export function PlayArea(props: PlayAreaProps) {
  const { session, middle, tools, afterwards, autofocus = false, badge, start } = props;
  const state = useStore(session);
  const { players } = useStore(session.company);
  const { game, waiting, startedAt, connection } = state;
  const opened = useMemo(() => countOpen(game.board), [game.board]);
  const advice = useAdvice(session, opened);
  const [flagMode, setFlagMode] = useState(false);
  const [past, setPast] = useState<PastFrame | null>(null);
  useAnnouncements(state, opened);

  const over = isOver(game);
  const paused = game.paused && !over;
  const playable = session.canPlay() && !over;
  const frame = past ?? frameAhead(game, waiting);
  const notes: Note[] = [
    ...(start && game.status === "ready" ? [{ ...start, kind: "safe" } as const] : []),
    ...(advice.hint ? adviceNotes(advice.hint) : []),
    ...frame.notes,
  ];

  function play(gesture: Gesture, cell: Cell) {
    // From the session, not this render: a second gesture may come before the next one.
    const now = session.get();
    const { rows } = frameAhead(now.game, now.waiting);
    const move = moveFor(gesture, cell, rows, settings.get().questionMarks);
    if (move) session.play(move);
  }

  return (
    <div class={`play ${game.status}${flagMode && playable ? " flagging" : ""}`}>
      <Gauges
        minesLeft={frame.minesLeft}
        elapsedMs={past?.elapsedMs ?? game.elapsedMs}
        startedAt={isRunning(game) ? startedAt : null}
      >
        {middle}
      </Gauges>
      <div class={advice.stale ? "stage stale" : "stage"}>
        <div inert={paused}>
          <Board
            rows={paused ? coveredRows(game.height, game.width) : frame.rows}
            label={playText().board(commonText().size(game.width, game.height, game.mines))}
            input={playable && !paused ? (flagMode ? "flag" : "play") : "none"}
            autofocus={autofocus}
            notes={notes}
            odds={advice.odds}
            pointers={pointersOf(players)}
            onGesture={play}
            onPoint={(cell) => session.company.point(cell)}
          />
        </div>
        {paused && <PauseCover onResume={playable ? () => session.setPaused(false) : null} />}
      </div>
      {playable && (
        <Tools session={session} advice={advice} flagMode={flagMode} onFlagMode={setFlagMode}>
          {tools}
        </Tools>
      )}
      <Remark sentence={advice.hint ? adviceSentence(advice.hint, frame.rows) : ""} />
      {over && (
        <Result game={game} badge={badge}>
          <Ending session={session} onFrame={setPast}>
            {afterwards}
          </Ending>
        </Result>
      )}
      <People company={session.company} />
      {game.assisted && !over && <p class="aside">{playText().assistedNow}</p>}
      {connection === "polling" && <p class="aside">{commonText().polling}</p>}
    </div>
  );
}
