import type { Command, Refs, Stamped } from "../../contract/commands";
import { ok, type Result, trusted } from "../../contract/result";
import type { Settings } from "../../contract/settings";
import type { Game } from "../../contract/types";
import type { Rows } from "../../domain/minesweeper/board/rows";
import { applyAll } from "../../engine/game/apply";
import { layoutIdOf } from "../../engine/game/layout-id";
import {
  type GameState,
  layoutOf,
  restoreGame,
  snapshotOf,
  startGame,
} from "../../engine/game/state";
import type { Advance, Confirmed, PageMessage } from "../../engine/game/sync";
import { afterChange, BlindCopy } from "./blind-copy";
import type { Copy } from "./copy";
import { InformedCopy } from "./informed-copy";
import { MoveQueue } from "./move-queue";
import { type Undone, undoneBy } from "./undone";

/** What a page made its game from. */
export interface Recipe {
  readonly settings: Settings;
  readonly layout?: Rows | undefined;
}

/** A replica as a browser keeps it: see docs/storage.md before changing it. */
export interface SavedReplica {
  readonly id: string;
  readonly playerId: string;
  /** Only the game's maker has one. */
  readonly recipe: Recipe | null;
  /** Null until the room has the game. `seenAt` is on the page's clock. */
  readonly confirmed:
    | (Pick<Confirmed, "revision" | "refs" | "game"> & { readonly seenAt: number })
    | null;
  /** How far the game's timeline is ahead of the page's clock. */
  readonly skewMs: number;
  readonly commands: readonly Stamped[];
  readonly undone?: Undone | undefined;
}

export const startOf = (id: string, { settings, layout }: Recipe): GameState =>
  trusted(
    startGame({
      id,
      source: layout ? "layout" : "random",
      settings,
      layout,
      minesInPage: true,
      race: null,
    }),
  );

/**
 * The state that the room has confirmed, with this player's unconfirmed commands played on top as
 * optimistic updates. When another's move arrives first, they are rebased: played again after it.
 */
export class Replica {
  readonly id: string;
  readonly playerId: string;
  readonly recipe: Recipe | null;
  readonly queue: MoveQueue;
  /** Moves that the page showed, and that turned out not to count. The first such stays until it is cleared. */
  undone: Undone | undefined;
  readonly #skewMs: number;
  /** Null until the room has the game. */
  #revision: number | null;
  #confirmed: Copy;
  #ahead: Copy;

  constructor({ id, playerId, recipe, confirmed, skewMs, commands, undone }: SavedReplica) {
    this.undone = undone;
    this.id = id;
    this.playerId = playerId;
    this.recipe = recipe;
    this.#skewMs = skewMs;
    this.queue = new MoveQueue(commands, confirmed?.refs ?? []);
    this.#revision = confirmed?.revision ?? null;
    this.#confirmed = confirmed ? this.#copyOf(confirmed.game, confirmed.seenAt) : this.#unplayed();
    this.#ahead = this.#replayed();
  }

  /** For a game that somebody else made, from the room's first word of it. */
  static joining(
    id: string,
    playerId: string,
    { revision, refs, game, now: told }: Omit<Confirmed, "presence">,
    now: number,
  ): Replica {
    const confirmed = { revision, refs, game, seenAt: now };
    return new Replica({ id, playerId, recipe: null, confirmed, skewMs: told - now, commands: [] });
  }

  copy(): Copy {
    return this.#ahead;
  }

  isUploaded(): boolean {
    return this.#revision !== null;
  }

  /** The page's clock, on the game's timeline. */
  timeAt(now: number): number {
    return now + this.#skewMs;
  }

  pageTimeAt(timeInGame: number): number {
    return timeInGame - this.#skewMs;
  }

  /** Plays a command of this page, and queues it unless it is refused. */
  give(command: Command, client: string, now: number): Result<Stamped> {
    const stamp = { client, ref: this.queue.nextRefOf(client), at: this.timeAt(now) };
    const stamped = { ...command, ...this.#layoutIdFor(command), ...stamp };
    const next = this.#ahead.after(stamped);
    if (!next.ok) return next;
    this.queue.add(stamped);
    this.#ahead = next.value;
    return ok(stamped);
  }

  /** Takes a command that the same player gave in another tab. */
  adopt(command: Stamped): void {
    if (this.queue.add(command)) this.#ahead = playedOn(this.#ahead, command);
  }

  /** Answers and messages can overtake each other, so old news is dropped. */
  confirm({ revision, refs, game }: Omit<Confirmed, "presence" | "now">, now: number): void {
    if (revision < (this.#revision ?? 0)) return;
    this.#revision = revision;
    this.#settle("view" in game ? this.#seen(game.view, now) : this.#copyOf(game, now), refs);
  }

  receive(message: PageMessage, now: number): void {
    const seen = this.#confirmed.state ? null : this.#confirmed.show({ origin: "", now }).game;
    if (message.type === "confirmed") return this.confirm(message, now);
    if (message.type === "advance") return this.#advance(message);
    if (!seen) return;
    if (message.type === "game") this.#settle(this.#seen(message.game, now));
    if (message.type === "change" && message.version > seen.version)
      this.#settle(this.#seen(afterChange(seen, message), now));
    if (message.type === "received") this.#settle(this.#confirmed, message.refs);
  }

  /** Begins again for a room that has let the game go. Only a game that nobody shared can. */
  startOver(): boolean {
    if (!this.recipe || !this.isUploaded() || this.#confirmed.state?.shared) return false;
    this.#revision = null;
    this.#confirmed = this.#unplayed();
    this.queue.unsettleAll();
    this.#ahead = this.#replayed();
    return true;
  }

  /** For commands that the room has refused. Their clients can give no more. */
  dropWaiting(): void {
    const undone = this.#undoneBy(this.#confirmed, this.#confirmed, this.queue.waiting());
    this.undone ??= undone && { ...undone, reason: "refused" };
    this.queue.dropWaiting();
    this.#ahead = this.#confirmed;
  }

  toSaved(now: number): SavedReplica {
    const { id, playerId, recipe, queue, undone } = this;
    const revision = this.#revision;
    const { startedAt, game } = this.#confirmed.show({ origin: "", now });
    const seenAt = startedAt === null ? now : startedAt + game.elapsedMs;
    const confirmed =
      revision === null
        ? null
        : { revision, refs: queue.refs(), game: this.#confirmed.toSnapshot(), seenAt };
    return { id, playerId, recipe, confirmed, skewMs: this.#skewMs, commands: queue.all(), undone };
  }

  #advance({ revision, refs, events }: Advance): void {
    const { state } = this.#confirmed;
    if (!state || revision - 1 !== this.#revision) return;
    this.#revision = revision;
    const own = refs.filter(([client]) => client.startsWith(this.playerId));
    this.#settle(this.#informed(applyAll(state, events)), own);
  }

  #seen(game: Game, now: number): Copy {
    const { version } = this.#confirmed.show({ origin: "", now }).game;
    return game.version >= version ? BlindCopy.of(game, now, this.#confirmed) : this.#confirmed;
  }

  #settle(confirmed: Copy, refs: Refs = []): void {
    const base = this.#confirmed;
    const waited = this.queue.waiting();
    const stored = this.queue.settle(refs);
    this.#confirmed = confirmed;
    // Where the room has only stored our own commands, a rebase would make a long upload quadratic.
    const isWaiting = this.queue.waiting().length > 0;
    if (isWaiting && confirmed.state && isSame(stored.reduce(playedOn, base), confirmed)) return;
    const rebased = this.#replayed();
    const hasCompany = confirmed.state?.movers.some((mover) => mover !== this.playerId);
    if (hasCompany) this.undone ??= this.#undoneBy(base, rebased, waited);
    this.#ahead = rebased;
  }

  #undoneBy({ state: base }: Copy, { state: actual }: Copy, commands: readonly Stamped[]) {
    const { state: shown } = this.#ahead;
    if (!base || !shown || !actual || commands.length === 0) return undefined;
    return undoneBy({ base, shown, actual }, commands, this.playerId);
  }

  #replayed(): Copy {
    return this.queue.waiting().reduce(playedOn, this.#confirmed);
  }

  #layoutIdFor(command: Command) {
    const { state } = this.#ahead;
    if (command.type !== "click" || !state) return {};
    const layout = command.layout ?? (state.game.status() !== "ready" && layoutOf(state));
    return layout ? { layoutId: layoutIdOf(layout) } : {};
  }

  #unplayed(): Copy {
    return this.#informed(startOf(this.id, this.recipe!));
  }

  #copyOf(game: Confirmed["game"], seenAt: number): Copy {
    return "view" in game
      ? BlindCopy.of(game.view, seenAt)
      : this.#informed(restoreGame(game.snapshot));
  }

  #informed(state: GameState): Copy {
    return new InformedCopy(state, this.playerId, this.#skewMs);
  }
}

/** What is refused on the new state, as after somebody else's loss, is passed over. */
function playedOn(copy: Copy, command: Stamped): Copy {
  const next = copy.after(command);
  return next.ok ? next.value : copy;
}

/** Field by field, since the room and the page may have built theirs in another order. */
function isSame(one: Copy, other: Copy): boolean {
  const textOf = ({ state }: Copy) =>
    JSON.stringify(
      state &&
        Object.entries({ ...snapshotOf(state), settings: state.settings.lives })
          .filter(([, value]) => value !== undefined)
          .sort(([name], [otherName]) => (name < otherName ? -1 : 1)),
    );
  return textOf(one) === textOf(other);
}
