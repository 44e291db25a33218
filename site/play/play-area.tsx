import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell } from "../../core/contract/types";
import { isOver } from "../../core/domain/minesweeper/game/game";
import { countOpen, coveredRows } from "../board/cells";
import type { Gesture, Means, Note } from "../board/types";
import { warmSolver } from "../solver/solver";
import { settings } from "../store/settings";
import { loadConnection } from "../sync/game-line";
import { commonText } from "../text";
import { Board } from "../ui/board";
import { isPhone, isTouch } from "../ui/device";
import { lazy } from "../ui/lazy";
import { clickFor } from "./clicks";
import type { EndingProps } from "./ending/ending";
import type { PastFrame } from "./ending/story";
import { Gauges } from "./gauges";
import { pointersOf } from "./hues";
import { PauseCover } from "./pause-cover";
import "./play.css";
import { Result } from "./result";
import type { GameSession } from "./session/session";
import { loadReview } from "./session/standing";
import { playText } from "./text";
import { Tools } from "./tools";
import { canUndo, withoutAnswers } from "./undo";
import { UploadNote } from "./upload-note";
import { useAdvice } from "./use-advice";
import { useAnnouncements } from "./use-announcements";
import { useJoy } from "./use-joy";

const loadEnding = async () => (await import("./ending/ending")).Ending;
const loadHint = async () => (await import("./hint")).Hint;
const [Ending, Hint] = [lazy(loadEnding), lazy(loadHint)];
const loadPeople = async () => (await import("./people")).People;
const People = lazy(loadPeople);
const LiveFigures = lazy(async () => (await import("./ending/ending")).LiveFigures);

interface PlayAreaProps extends Pick<EndingProps, "onReview" | "onPlayOn" | "onNext" | "replays"> {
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

/** With no service worker, this keeps them at hand when the line drops or a release takes them away. */
export function prefetchPlay(): Promise<unknown> {
  warmSolver();
  return Promise.allSettled([
    loadEnding(),
    loadHint(),
    loadPeople(),
    loadReview(),
    loadConnection(),
    import("../text/problems"),
  ]);
}

/** One game: gauges, board, tools and result. A new session needs a new `key`. */
export function PlayArea(props: PlayAreaProps) {
  const { session, middle, tools, afterwards, cover, autofocus = false } = props;
  const { badge, onReview, onPlayOn, onNext } = props;
  const { game, pressed, startedAt } = session.shown.value;
  const { presence } = session;
  const opened = useMemo(() => countOpen(game.board), [game.board]);
  const advice = useAdvice(session, opened);
  const [wantsMines, setWantsMines] = useState(false);
  const [hintNotes, setHintNotes] = useState<readonly Note[]>([]);
  const [past, setPast] = useState<PastFrame | null>(null);
  useAnnouncements(session, opened);
  useJoy(game, opened, badge !== undefined);

  const over = isOver(game);
  const paused = game.paused && !over;
  const playable = session.canPlay() && !over;
  const frame = past ?? { ...game, rows: game.board, notes: [] };
  const isAtRest = over && frame.rows === game.board;
  // Whoever may undo the loss is not shown the answers until they ask.
  const mayUndo = onPlayOn && session.canPlay() && !presence.hasOthers.value && canUndo(game);
  const hidesMines = isTouch.value && mayUndo && isAtRest && !wantsMines;
  const rows = hidesMines ? withoutAnswers(frame.rows) : frame.rows;
  const held = session.laying.value ? [session.laying.value] : pressed;
  const start = session.notes.suggestedStart;
  const notes: Note[] = [
    ...(start && game.status === "ready" ? [{ ...start, kind: "safe" } as const] : []),
    ...(advice.hint ? hintNotes : []),
    ...frame.notes,
    ...held.map((cell): Note => ({ ...cell, kind: "pressed" })),
  ];

  const { flagMode } = settings.value;
  // Nothing can be flagged by logic before the first open, so that opens in either mode.
  const isOpening = game.status === "ready" && game.firstOpen !== "unprotected";
  const input = flagMode ? (isOpening ? "dig" : "flag") : "play";
  // A phone has no room to spare below the tools, so these take theirs from the board.
  const remarks = (
    <>
      {advice.hint && (
        <Hint
          analysis={advice.hint}
          game={game}
          onNotes={setHintNotes}
          onClose={advice.closeHint}
        />
      )}
      <UploadNote session={session} />
    </>
  );

  function play(gesture: Gesture | "none", cell: Cell, by?: Means) {
    // From the session, not this render: a second gesture may come before the next one.
    const { board: rows, paused } = session.game.value;
    const { questionMarks } = settings.value;
    if (session.canPlay() && !paused)
      session.click(clickFor(gesture, cell, { rows, questionMarks, by }));
  }

  return (
    <div class={`play ${game.status}${flagMode && playable ? " flagging" : ""}`}>
      <Gauges
        minesLeft={frame.minesLeft}
        livesLeft={(game.lives ?? 1) > 1 ? (game.livesLeft ?? 0) : undefined}
        elapsedMs={frame.elapsedMs}
        now={session.now}
        startedAt={startedAt}
      >
        {middle}
      </Gauges>
      <div class={advice.stale ? "stage table stale" : "stage table"}>
        <div inert={paused}>
          <Board
            rows={paused ? coveredRows(game.height, game.width) : rows}
            label={playText().board({ size: commonText().size(game) })}
            input={playable && !paused && !cover ? input : "none"}
            autofocus={autofocus}
            notes={notes}
            staysPut={isAtRest}
            odds={advice.odds}
            pointers={pointersOf(presence.players.value)}
            onGesture={play}
            onMiss={(cell) => play("none", cell)}
            onTravel={(across, down) => isTouch.value || session.travel(across, down)}
            onPoint={(cell) => presence.point(cell)}
          />
        </div>
        {past?.beside}
        {isPhone.value && remarks}
        {cover}
        {paused && <PauseCover onResume={playable ? () => session.setPaused(false) : null} />}
      </div>
      {playable && (
        <Tools session={session} advice={advice}>
          {tools}
        </Tools>
      )}
      {!isPhone.value && remarks}
      {over && (
        <Result game={game} badge={badge}>
          <Ending
            session={session}
            onFrame={setPast}
            onReview={onReview}
            onPlayOn={onPlayOn}
            onNext={onNext}
            replays={props.replays}
            onShowMines={hidesMines ? () => setWantsMines(true) : undefined}
          >
            {afterwards}
          </Ending>
        </Result>
      )}
      {settings.value.liveFigures && <LiveFigures session={session} />}
      {presence.hasOthers.value && <People presence={presence} />}
      {game.assisted && !over && <p class="aside">{playText().assistedNow}</p>}
    </div>
  );
}
