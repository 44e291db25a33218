import { signal } from "@preact/signals";
import type { Address } from "../../core/client/client";
import { isRunning, type Shown } from "../../core/client/game/copy";
import type { Replica } from "../../core/client/game/replica";
import { sendReport } from "../../core/client/game/report";
import type { Command, Stamped } from "../../core/contract/commands";
import type { Presence } from "../../core/contract/live";
import { ok } from "../../core/contract/result";
import type { Game, Problem } from "../../core/contract/types";
import type { Result } from "../../core/domain/result";
import type { Confirmed, PageMessage } from "../../core/engine/game/sync";
import { isRemoved } from "../../core/player/facts";
import { drawId } from "../../core/random/tokens";
import { secureRandom } from "../random";
import type { GameNotes } from "../store/saved-game";
import type { Device } from "./device";
import { GameClock } from "./game-clock";
import { mayRetry } from "./network";
import { notePlayed } from "./played";

const SAVE_AFTER_MS = 3000;
/** The room's word on its expiry took a while to come. */
const EXPIRY_LEEWAY_MS = 5000;

/**
 * A game's replica, saved in the browser and reported to its room over HTTP. It needs no screen, so
 * it goes on after the player has left for another game. Only it changes its signals.
 */
export class SyncedGame {
  readonly device: Device;
  readonly replica: Replica;
  readonly notes: GameNotes;
  readonly clock: GameClock;
  /** Rises whenever anything that is not a signal of its own has changed. */
  readonly changes = signal(0);
  /** The latest refusal that the player should hear of. */
  readonly problem = signal<Problem | null>(null);
  /** As the room's last answer told it. */
  readonly presence = signal<Presence | null>(null);
  /** False while the browser's storage refuses it. */
  readonly isSaved = signal(true);
  /** Without one, the game is only watched. */
  key: string | undefined;
  /** A draft is saved only once something happens in it. */
  hasBegun: boolean;
  /** Only after its first save, since a reload before that would find the game and not its key. */
  readonly hasAddress = signal(false);
  /** Whether the room has answered this page. */
  hasHeard = false;
  readonly #wasRemoved: boolean;
  #client: string;
  #saving: number | undefined;
  #lastLeftWith: Stamped | undefined;
  #isDue = false;
  #posting: Promise<void> | undefined;

  constructor(device: Device, replica: Replica, key: string | undefined, notes: GameNotes) {
    this.device = device;
    this.replica = replica;
    this.key = key;
    this.notes = { ...notes };
    this.clock = new GameClock(device.platform.clock);
    this.clock.catchUpWith(this.lastCommandAt());
    this.hasBegun = replica.isUploaded() || replica.queue.all().length > 0;
    this.hasAddress.value = this.hasBegun;
    this.#wasRemoved = isRemoved(device.ledger.facts, replica.id);
    this.#client = this.#newClient();
    void device.ready.then(() => this.changes.subscribe(() => notePlayed(this)));
  }

  show(): Shown {
    return this.replica.copy().show({ origin: this.device.platform.origin, now: this.clock.now() });
  }

  view(): Game {
    return this.show().game;
  }

  address(): Address {
    return { id: this.replica.id, key: this.key };
  }

  lastCommandAt(): number {
    return this.replica.pageTimeAt(this.replica.queue.all().at(-1)?.at ?? -Infinity);
  }

  /** Whether the player has deleted it since it was opened. */
  isDeleted(): boolean {
    return !this.#wasRemoved && isRemoved(this.device.ledger.facts, this.replica.id);
  }

  /** Whether the room lacks the game, or any of its commands. */
  isBehind(): boolean {
    const { replica } = this;
    const isWaiting = !replica.isUploaded() || replica.queue.waiting().length > 0;
    return this.hasBegun && !this.notes.isGone && isWaiting;
  }

  begin(): void {
    this.hasBegun = true;
    this.changes.value++;
    void this.save();
  }

  give(command: Command, at = this.#commandTime()): ReturnType<Replica["give"]> {
    const given = this.replica.give(command, this.#client, at);
    if (given.ok && this.#isStored()) void this.#saveCommand(given.value);
    this.changes.value++;
    return given;
  }

  /** Takes a command that the same player gave in another tab. */
  adopt(command: Stamped): void {
    this.replica.adopt(command);
    this.clock.catchUpWith(this.lastCommandAt());
    this.changes.value++;
  }

  confirm(confirmed: Confirmed): void {
    this.receive({ type: "confirmed", ...confirmed });
  }

  receive(message: PageMessage): void {
    if (message.type === "confirmed") this.#hear(message);
    this.replica.receive(message, this.clock.now());
    this.changes.value++;
    this.#saving ??= setTimeout(() => this.save(), SAVE_AFTER_MS);
  }

  /** For a game that time alone has changed. */
  tick(): void {
    this.changes.value++;
  }

  forgetUndone(): void {
    this.replica.undone = undefined;
    this.changes.value++;
    void this.save();
  }

  /** An expired game that nobody shared is uploaded again. A deleted one never is. */
  noteRoomGone(): void {
    const { keptUntil = 0 } = this.notes;
    if (!this.replica.isUploaded() && !this.isDeleted()) return;
    const hasExpired = this.device.platform.clock.wall() >= keptUntil - EXPIRY_LEEWAY_MS;
    if (hasExpired && !this.isDeleted() && this.replica.startOver()) void this.post();
    else this.notes.isGone = true;
    this.changes.value++;
    void this.save();
  }

  async save(how: "save" | "replace" = "save"): Promise<void> {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    if (!this.key || !this.#isStored()) return;
    const saved = { ...this.notes, ...this.replica.toSaved(this.clock.now()), key: this.key };
    this.isSaved.value = await this.device.games[how](saved);
    this.hasAddress.value = true;
  }

  /** For a page that is hidden or closed, and may not be there for an answer. */
  leave(): void {
    const last = this.replica.queue.waiting().at(-1);
    const isNews = last !== this.#lastLeftWith || !this.replica.isUploaded();
    this.#lastLeftWith = last;
    if (this.#saving !== undefined || this.isBehind()) void this.save();
    if (!this.isBehind() || !isNews) return;
    if (this.device.network.isResting()) return void this.post();
    void this.report(true).then((reported) => {
      if (!reported.ok && mayRetry(reported.refusal)) void this.post();
    });
  }

  /** For what the room can do only once it has every move. */
  async catchUp(): Promise<Result<null, Problem>> {
    return this.isBehind() ? this.report() : ok(null);
  }

  /** Reports what is waiting, and tries again until the room has answered. */
  post(isNeeded = () => true): Promise<void> {
    this.#isDue = true;
    return (this.#posting ??= this.#postWhileDue(isNeeded));
  }

  /** One try at reporting all that waits at this moment. */
  async report(leaving?: true): Promise<Result<null, Problem>> {
    const { key, replica, device } = this;
    if (!key || this.notes.isGone || this.isDeleted()) return ok(null);
    const waited = replica.queue.waiting();
    const last = waited.at(-1);
    const sending = { key, now: this.clock.now(), name: this.playerName(), leaving };
    const answer = await sendReport(device.network.api, replica, sending);
    if (!answer.ok) {
      this.#takeRefusal(answer.refusal);
      const startsOver = answer.refusal.code === "not_found" && !this.notes.isGone;
      return startsOver ? this.report(leaving) : answer;
    }
    this.confirm(answer.value);
    const waiting = replica.queue.waiting();
    if (waiting.length === 0) void this.save();
    const isPartway = last !== undefined && waiting.includes(last) && waiting[0] !== waited[0];
    return isPartway ? this.report(leaving) : ok(null);
  }

  playerName(): string | undefined {
    return (
      (this.notes.replayOf === undefined && this.device.platform.playerName.peek()) || undefined
    );
  }

  async #postWhileDue(isNeeded: () => boolean): Promise<void> {
    do {
      await this.device.network.whenWorthTrying();
      this.#isDue = false;
      const reported = isNeeded() ? await this.report() : ok(null);
      if (!reported.ok && mayRetry(reported.refusal)) this.#isDue = true;
    } while (this.#isDue);
    this.#posting = undefined;
  }

  #takeRefusal(problem: Problem): void {
    if (mayRetry(problem)) return this.device.network.noteFault(problem);
    if (problem.code === "not_found" && this.replica.isUploaded()) return this.noteRoomGone();
    if (problem.code === "not_found") this.notes.isGone = true;
    this.replica.dropWaiting();
    this.#client = this.#newClient();
    void this.save("replace");
    if (problem.code === "wrong_key") this.key = undefined;
    this.problem.value = problem;
    this.changes.value++;
  }

  #hear({ now, keptMs, presence, game }: Confirmed): void {
    this.hasHeard = true;
    this.presence.value = presence;
    this.notes.keptUntil = this.device.platform.clock.wall() + (keptMs ?? 0);
    // Others play on while this device sleeps, and so does a contest's clock.
    if ("snapshot" in game && (game.snapshot.shared || game.snapshot.race))
      this.clock.catchUpWith(this.replica.pageTimeAt(now));
  }

  /** While the game's clock stands, a jump forward costs nothing and keeps its dates true. */
  #commandTime(): number {
    const { state } = this.replica.copy();
    if (state?.shared === false && !isRunning(this.view()))
      this.clock.catchUpWith(this.device.platform.clock.wall());
    return this.clock.now();
  }

  /** A command alone is no use after one that was lost. */
  async #saveCommand(command: Stamped): Promise<void> {
    const { games } = this.device;
    if (!this.isSaved.peek() || !(await games.saveCommand(this.replica.id, command)))
      await this.save();
  }

  #isStored(): boolean {
    return this.hasBegun && !isRemoved(this.device.ledger.facts, this.replica.id);
  }

  #newClient(): string {
    return this.replica.playerId + drawId(secureRandom).slice(0, 5);
  }
}
