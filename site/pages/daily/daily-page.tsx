import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DAILY_LEVELS, type DailyBoard, dailyIdOf } from "../../../core/contract/dailies";
import { endOf } from "../../../core/contract/days";
import { LEVELS } from "../../../core/contract/levels";
import type { Deal } from "../../../core/engine/game/sync";
import { firstTryAt, resultAt } from "../../../core/player/dailies";
import { ledger, network } from "../../browser";
import { Lobby, showOpening } from "../../contests/lobby";
import "../../contests/race.css";
import { useGame } from "../../contests/use-game";
import { today } from "../../daily/today";
import { dailyApi } from "../../daily/tries";
import { PlayArea } from "../../play/play-area";
import type { GameSession } from "../../play/session/session";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { DeadEnd } from "../../ui/dead-end";
import { isPhone, isTouch } from "../../ui/device";
import { Shell } from "../../ui/shell";
import { Calendar } from "./calendar";
import "./daily.css";
import { Closed, Practise, Start } from "./gate";
import { Groups } from "./groups";
import { Heading } from "./heading";
import { Outcome } from "./outcome";
import { hitsIn, numberOf } from "./share-line";
import { dailyText } from "./text";
import { useAnswer } from "./use-answer";
import { useBoard } from "./use-board";

interface BoardProps {
  board: DailyBoard;
  show: ReturnType<typeof useBoard>["show"];
}

/** Where the game fills the screen, it lies below that. */
const showOutcome = () => document.querySelector(".daily-outcome")?.scrollIntoView();

function Try({ session, children }: { session: GameSession; children: ComponentChildren }) {
  const game = session.game.value;
  const hits = hitsIn(game.board);
  useEffect(() => {
    if (game.status === "playing") showOpening();
  }, []);
  return (
    <PlayArea
      session={session}
      autofocus
      middle={hits > 0 && <span class="error small">💥 {dailyText().hits({ mines: hits })}</span>}
      afterwards={children}
    />
  );
}

function BoardPage({ board, show }: BoardProps) {
  const text = dailyText();
  const raceId = dailyIdOf(board);
  const entry = firstTryAt(ledger.facts, raceId);
  const [made, setMade] = useState<Deal>();
  const session = useGame(entry?.gameId, entry?.key, made);
  const status = session?.game.value.status;
  const answer = useAnswer(() => dailyApi.readDaily(raceId), [status === "expired"]);
  const info = answer?.ok ? answer.value : undefined;
  const isMissing = answer?.ok === false && answer.refusal.code === "not_found";
  const isClosed = info?.closed ?? Date.now() >= endOf(board.day);

  // Midnight must not take away a game in play.
  useEffect(() => {
    if (status === "playing") show(board, "replaceState");
  }, [status]);

  if (isMissing && !entry && board.day === today.value)
    return <DeadEnd tiles="zzz" {...text.noDaily} />;
  const other = { ...board, level: DAILY_LEVELS.find((level) => level !== board.level)! };
  const gate = isClosed ? (
    <Closed
      course={info?.course}
      isMissing={isMissing}
      elapsedMs={resultAt(ledger.facts, raceId)?.elapsedMs}
    />
  ) : (
    !entry && <Start raceId={raceId} onDealt={setMade} />
  );
  return (
    <Shell
      title={text.title({ number: numberOf(board.day) })}
      section="daily"
      connection={network.outage.value ? "offline" : undefined}
    >
      <div class="race daily">
        <Heading board={board} onShow={show} />
        <div class="race-track">
          {session ? (
            <Try key={entry?.gameId} session={session}>
              {status === "expired" && isClosed && <p class="entry-remark">{text.cutOff}</p>}
              {status === "won" && (isPhone.value || isTouch.value) && (
                <Button look="primary" onClick={showOutcome}>
                  {text.result}
                </Button>
              )}
              {info?.course && <Practise course={info.course} />}
              {!isClosed && !resultAt(ledger.facts, dailyIdOf(other)) && (
                <Button onClick={() => show(other)}>
                  {text.other({ level: commonText().levels[other.level] })}
                </Button>
              )}
            </Try>
          ) : (
            <Lobby race={LEVELS[board.level]}>{gate}</Lobby>
          )}
        </div>
        <div class="race-side">
          {entry && session && status === "won" && (
            <Outcome board={board} entry={entry} session={session} />
          )}
          {status !== "playing" && <Groups board={board} offersOne={status === "won"} />}
          <Calendar board={board} keepDays={info?.keepDays} onShow={show} />
        </div>
      </div>
    </Shell>
  );
}

export function DailyPage() {
  const { board, show } = useBoard();
  return <BoardPage key={dailyIdOf(board)} board={board} show={show} />;
}
