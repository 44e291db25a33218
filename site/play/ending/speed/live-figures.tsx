import { useEffect, useMemo, useReducer } from "preact/hooks";
import { threeBVInSight } from "../../../../core/analysis/three-bv-in-sight";
import { countOf } from "../../../../core/domain/minesweeper/score/clicks";
import { endingText } from "../text";
import "./live-figures.css";
import type { GameSession } from "../../session/session";
import { decimal } from "../../../text/figures";
import { percentage } from "../../../text/percentage";
import { useRefit } from "./use-refit";

const TICK_MS = 250;

/** The figures so far. They are read off the open cells, so they give no mine away. */
export function LiveFigures({ session }: { session: GameSession }) {
  const { figures, liveFigures } = endingText();
  const { game, startedAt } = session.shown.value;
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useRefit();
  useEffect(() => {
    if (startedAt === null) return undefined;
    const timer = setInterval(() => tick(), TICK_MS);
    return () => clearInterval(timer);
  }, [startedAt]);

  const inSight = useMemo(() => threeBVInSight(game.board, game.spread), [game.board]);
  const solved = game.score?.solvedThreeBV ?? inSight;
  const elapsedMs = startedAt === null ? game.elapsedMs : session.now() - startedAt;
  const counted = session.state()?.clicks ?? (game.score && { ...game.score.allClicks, useful: 0 });
  // Where the room keeps the mines, the page hears only of the clicks that changed something.
  const clicks = counted ? countOf(counted) : game.version;
  const share = clicks > 0 ? percentage(solved / clicks) : "–";
  const rows = [
    [figures.threeBV, solved],
    [figures.speed, elapsedMs > 0 ? decimal((1000 * solved) / elapsedMs) : "–"],
    [counted ? figures.allClicks : figures.moves, clicks],
    [counted ? figures.efficiency : figures.throughput, share],
  ] as const;
  return (
    <aside class="live-figures" aria-label={liveFigures}>
      <dl>
        {rows.map(([{ name }, figure]) => (
          <div key={name}>
            <dt class="muted small">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </aside>
  );
}
