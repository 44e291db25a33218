import type { Stamped } from "../../contract/commands";
import { mapped, ok, refused, type Result } from "../../contract/result";
import { Layout } from "../../domain/minesweeper/board/layout";
import { applyAll } from "../../engine/game/apply";
import { type Context, decide } from "../../engine/game/decide";
import { type GameState, snapshotOf } from "../../engine/game/state";
import { view, type Viewer } from "../../engine/game/view";
import { type Copy, isRunning, type Shown } from "./copy";

const NOT_LAID = refused("invalid_request", "This open came without mines, so the room lays them.");

export function contextOf(command: Stamped, playerId: string): Context {
  const layout = command.type === "click" && command.layout;
  const place = () => (layout ? ok(Layout.restore(layout)) : NOT_LAID);
  return { now: command.at, playerId, placer: { place } };
}

/** A copy that knows the mines, and plays by the same engine as the room. */
export class InformedCopy implements Copy {
  readonly state: GameState;
  readonly #playerId: string;
  readonly #skewMs: number;

  /** `skewMs` is how far the game's timeline is ahead of the viewer's clock. */
  constructor(state: GameState, playerId: string, skewMs: number) {
    this.state = state;
    this.#playerId = playerId;
    this.#skewMs = skewMs;
  }

  after(command: Stamped): Result<Copy> {
    return mapped(decide(this.state, command, contextOf(command, this.#playerId)), (events) =>
      events.length === 0
        ? this
        : new InformedCopy(applyAll(this.state, events), this.#playerId, this.#skewMs),
    );
  }

  show({ origin, now }: Viewer): Shown {
    const game = view(this.state, { origin, now: now + this.#skewMs });
    return { game, pressed: [], startedAt: isRunning(game) ? now - game.elapsedMs : null };
  }

  toSnapshot() {
    return { snapshot: snapshotOf(this.state) };
  }
}
