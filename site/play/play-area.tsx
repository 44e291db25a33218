import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../core/contract/types";
import { isOver } from "../../core/domain/minesweeper/game/game";
import type { Button } from "../../core/domain/minesweeper/score/clicks";
import { countOpen, coveredRows } from "../board/cells";
import type { Gesture, Note } from "../board/types";
import { settings } from "../store/settings";
import { commonText } from "../text";
import { Board } from "../ui/board";
import { lazy } from "../ui/lazy";
import { clickFor } from "./clicks";
import type { EndingProps } from "./ending/ending";
import type { PastFrame } from "./ending/story";
import { Gauges } from "./gauges";
import { PauseCover } from "./pause-cover";
import { People, pointersOf } from "./people";
import "./play.css";
import { Result } from "./result";
import type { GameSession } from "./session/session";
import { playText } from "./text";
import { Tools } from "./tools";
import { UploadNote } from "./upload-note";
import { useAdvice } from "./use-advice";
import { useAnnouncements } from "./use-announcements";
import { useJoy } from "./use-joy";

export const loadEnding = async () => (await import("./ending/ending")).Ending;
export const loadHint = async () => (await import("./hint")).Hint;
const [Ending, Hint] = [lazy(loadEnding), lazy(loadHint)];

interface PlayAreaProps extends Pick<EndingProps, "onReview" | "onPlayOn"> {
  session: GameSession;
  /** Between the mine counter and the clock. */
  middle?: ComponentChildren;
  /** More buttons beside those of a game in play. */
  tools?: ComponentChildren;
  /** More buttons under the result. */
  afterwards?: ComponentChildren;
  /** Lies over the board, which takes no move meanwhile. */
  cover?: ComponentChildren;
  autofocus?: boolean;
  badge?: string | undefined;
}

/** One game: gauges, board, tools and result. A new session needs a new `key`. */
export function PlayArea(props: PlayAreaProps) {
  const { session, middle, tools, afterwards, cover, autofocus = false } = props;
  const { badge, onReview, onPlayOn } = props;
  const { game, pressed, startedAt } = session.shown.value;
  const { presence } = session.link;
  const opened = useMemo(() => countOpen(game.board), [game.board]);
  const advice = useAdvice(session, opened);
  const [flagMode, setFlagMode] = useState(false);
  const [hintNotes, setHintNotes] = useState<readonly Note[]>([]);
  const [past, setPast] = useState<PastFrame | null>(null);
  useAnnouncements(session, opened);
  useJoy(game, opened, badge !== undefined);

  const over = isOver(game);
  const paused = game.paused && !over;
  const playable = session.canPlay() && !over;
  const frame = past ?? { ...game, rows: game.board, notes: [] };
  const held = session.laying.value ? [session.laying.value] : pressed;
  const start = session.kept.suggestedStart;
  const notes: Note[] = [
    ...(start && game.status === "ready" ? [{ ...start, kind: "safe" } as const] : []),
    ...(advice.hint ? hintNotes : []),
    ...frame.notes,
    ...held.map((cell): Note => ({ ...cell, kind: "pressed" })),
  ];

  function play(gesture: Gesture | "none", cell: Cell, button?: Button) {
    // From the session, not this render: a second gesture may come before the next one.
    const { board: rows, paused } = session.game.value;
    const { questionMarks } = settings.value;
    if (session.canPlay() && !paused)
      session.click(clickFor(gesture, cell, { rows, questionMarks, button }));
  }

  return (
    <div class={`play ${game.status}${flagMode && playable ? " flagging" : ""}`}>
      <Gauges
        minesLeft={frame.minesLeft}
        livesLeft={(game.lives ?? 1) > 1 ? (game.livesLeft ?? 0) : undefined}
        elapsedMs={frame.elapsedMs}
        startedAt={startedAt}
      >
        {middle}
      </Gauges>
      <div class={advice.stale ? "stage stale" : "stage"}>
        <div inert={paused}>
          <Board
            rows={paused ? coveredRows(game.height, game.width) : frame.rows}
            label={playText().board(commonText().size(game.width, game.height, game.mines))}
            input={playable && !paused && !cover ? (flagMode ? "flag" : "play") : "none"}
            autofocus={autofocus}
            notes={notes}
            odds={advice.odds}
            pointers={pointersOf(presence.players.value)}
            onGesture={play}
            onMiss={(cell) => play("none", cell)}
            onTravel={(across, down) => session.travel(across, down)}
            onPoint={(cell) => presence.point(cell)}
          />
        </div>
        {cover}
        {paused && <PauseCover onResume={playable ? () => session.setPaused(false) : null} />}
      </div>
      {playable && (
        <Tools session={session} advice={advice} flagMode={flagMode} onFlagMode={setFlagMode}>
          {tools}
        </Tools>
      )}
      <div class="remark">
        {advice.hint && <Hint analysis={advice.hint} game={game} onNotes={setHintNotes} />}
      </div>
      {over && (
        <Result game={game} badge={badge}>
          <Ending session={session} onFrame={setPast} onReview={onReview} onPlayOn={onPlayOn}>
            {afterwards}
          </Ending>
        </Result>
      )}
      <People presence={presence} />
      {game.assisted && !over && <p class="aside">{playText().assistedNow}</p>}
      <UploadNote session={session} />
    </div>
  );
}
