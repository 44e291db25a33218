import { signal } from "@preact/signals";
import { isRetryable } from "../../../core/client/answer";
import type { Address } from "../../../core/client/client";
import { Replica } from "../../../core/client/game/replica";
import { sendReport } from "../../../core/client/game/report";
import type { Command, Stamped } from "../../../core/contract/commands";
import type { Presence } from "../../../core/contract/live";
import { ok } from "../../../core/contract/result";
import type { Cell, Game, PlayedMove, Problem } from "../../../core/contract/types";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import type { Result } from "../../../core/domain/result";
import { drawId } from "../../../core/random/tokens";
import { api } from "../../client/api";
import { isResting, noteAnswer, whenWorthTrying } from "../../client/outage";
import { secureRandom } from "../../random";
import { settings } from "../../store/settings";
import { followForHistory } from "./follow-for-history";
import { isBeingRemoved, type SavedGame, saveCommand, saveGame } from "./saved-games";
import type { Trail } from "./trail";

const SAVE_AFTER_MS = 3000;

/** Whether to keep what was refused, and send it again. A fault of the server loses no move. */
export const mayPass = (problem: Problem): boolean =>
  isRetryable(problem) || problem.code === "internal_error";

/**
 * A game's replica, kept in the browser and brought to its room over HTTP. It needs no screen, so
 * it goes on delivering after the player has left for another game.
 */
export class KeptGame {
  readonly replica: Replica;
  /** Rises whenever the replica has changed. */
  readonly changes = signal(0);
  /** Without one, the game is only watched. */
  readonly key = signal<string | undefined>(undefined);
  readonly suggestedStart: Cell | undefined;
  readonly replayOf: string | undefined;
  readonly trail: Trail;
  moves: PlayedMove[] | undefined;
  /** The latest refusal that the player should hear of. */
  readonly problem = signal<Problem | null>(null);
  readonly isGone = signal(false);
  /** As the room's last answer told it. */
  readonly presence = signal<Presence | null>(null);
  /** A draft is saved, and gets its address, only once something happens in it. */
  readonly hasBegun = signal(false);
  readonly wasOverAtFirst: boolean;
  #client: string;
  #saving: number | undefined;
  #lastLeftWith: Stamped | undefined;
  #isDue = false;
  #isPosting = false;

  constructor(
    replica: Replica,
    { key, suggestedStart, replayOf, trail, moves }: Partial<SavedGame>,
  ) {
    this.replica = replica;
    this.key.value = key;
    this.suggestedStart = suggestedStart;
    this.replayOf = replayOf;
    this.trail = trail ?? { points: [], pathPx: 0 };
    this.moves = moves;
    this.hasBegun.value = replica.isUploaded() || replica.queue.all().length > 0;
    this.wasOverAtFirst = isOver(this.game());
    this.#client = this.#newClient();
    followForHistory(this);
  }

  static restore(saved: SavedGame): KeptGame {
    return new KeptGame(new Replica(saved), saved);
  }

  game(): Game {
    return this.replica.copy().show({ origin: location.origin, now: Date.now() }).game;
  }

  address(): Address {
    return { id: this.replica.id, key: this.key.value };
  }

  /** Whether its moves are this player's alone, as far as the page can tell. */
  isOwnPlay(): boolean {
    const { replica } = this;
    const isSolo =
      replica.copy().state?.movers.every((mover) => mover === replica.playerId) ??
      replica.queue.all().length > 0;
    return isSolo && this.key.peek() !== undefined && this.replayOf === undefined;
  }

  /** For what the room can do only once it has every move. */
  async catchUp(): Promise<Result<null, Problem>> {
    return this.isBehind() ? this.deliver() : ok(null);
  }

  begin(): void {
    this.hasBegun.value = true;
    this.changes.value++;
    this.save();
  }

  /** Whether the room lacks the game, or any of its commands. */
  isBehind(): boolean {
    return (
      this.hasBegun.peek() &&
      (!this.replica.isUploaded() || this.replica.queue.waiting().length > 0)
    );
  }

  /** For a page that is hidden or closed, and may not be there for an answer. */
  leave(): void {
    const waiting = this.replica.queue.waiting();
    const isNews = waiting.at(-1) !== this.#lastLeftWith || !this.replica.isUploaded();
    this.#lastLeftWith = waiting.at(-1);
    if (this.#saving !== undefined || this.isBehind()) this.save();
    if (!this.isBehind() || !isNews) return;
    if (isResting()) return void this.post();
    void this.deliver(true).then((delivered) => {
      if (!delivered.ok && mayPass(delivered.refusal)) void this.post();
    });
  }

  give(command: Command, now = Date.now()): ReturnType<Replica["give"]> {
    const given = this.replica.give(command, this.#client, now);
    if (given.ok && this.hasBegun.peek()) void saveCommand(this.replica.id, given.value);
    this.changes.value++;
    return given;
  }

  /** Call it after telling the replica of the room's news. */
  noteNews(): void {
    this.changes.value++;
    this.#saving ??= setTimeout(() => this.save(), SAVE_AFTER_MS);
  }

  save(replaces = false): void {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const [key, { suggestedStart, replayOf, trail, moves }] = [this.key.peek(), this];
    if (!key || !this.hasBegun.peek() || this.#isLeftAlone()) return;
    void saveGame(
      { ...this.replica.toSaved(Date.now()), key, suggestedStart, replayOf, trail, moves },
      replaces,
    );
  }

  /** Reports what is waiting, and tries again until the room has answered. */
  async post(isNeeded = () => true): Promise<void> {
    this.#isDue = true;
    if (this.#isPosting) return;
    this.#isPosting = true;
    while (this.#isDue) {
      await whenWorthTrying();
      this.#isDue = false;
      const delivered = isNeeded() ? await this.deliver() : ok(null);
      if (!delivered.ok && mayPass(delivered.refusal)) this.#isDue = true;
    }
    this.#isPosting = false;
  }

  /** One try at reporting all that waits at this moment. */
  async deliver(leaving?: true): Promise<Result<null, Problem>> {
    const [key, { replica }] = [this.key.peek(), this];
    if (!key || this.#isLeftAlone()) return ok(null);
    const [first, last] = [replica.queue.waiting()[0], replica.queue.waiting().at(-1)];
    const name = (this.replayOf === undefined && settings.value.name) || undefined;
    const answer = await sendReport(api, replica, { key, now: Date.now(), name, leaving });
    if (!answer.ok) return this.takeRefusal(answer.refusal) ? this.deliver(leaving) : answer;
    replica.confirm(answer.value, Date.now());
    this.presence.value = answer.value.presence;
    this.noteNews();
    const waiting = replica.queue.waiting();
    if (waiting.length === 0) this.save();
    const isPartway = last !== undefined && waiting.includes(last) && waiting[0] !== first;
    return isPartway ? this.deliver(leaving) : ok(null);
  }

  /** Returns whether the room has only let the game go, so that it is to be uploaded again. */
  takeRefusal(problem: Problem): boolean {
    if (mayPass(problem)) {
      noteAnswer({ ...problem, code: "unavailable" });
      return false;
    }
    if (problem.code === "not_found") {
      const startsOver = this.replica.startOver();
      this.isGone.value = !startsOver;
      return startsOver;
    }
    this.replica.dropWaiting();
    this.#client = this.#newClient();
    this.save(true);
    if (problem.code === "wrong_key") this.key.value = undefined;
    this.problem.value = problem;
    this.changes.value++;
    return false;
  }

  #isLeftAlone(): boolean {
    return this.isGone.peek() || isBeingRemoved(this.replica.id);
  }

  #newClient(): string {
    return this.replica.playerId + drawId(secureRandom).slice(0, 5);
  }
}
