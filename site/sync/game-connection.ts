import type { Signal } from "@preact/signals";
import { livePathOf } from "../../core/client/client";
import { COMMANDS_A_REPORT, reportOf } from "../../core/client/game/report";
import type { Stamped } from "../../core/contract/commands";
import { ok } from "../../core/contract/result";
import type { Cell, Problem } from "../../core/contract/types";
import type { Result } from "../../core/domain/result";
import type { PageMessage } from "../../core/engine/game/sync";
import { type Connection, Follower } from "./follower";
import { mayRetry } from "./network";
import type { Presence } from "./presence";
import type { SyncedGame } from "./synced-game";

/** Where what the room says goes, besides the game itself. */
interface Listener {
  readonly connection: Signal<Connection>;
  readonly presence: Presence;
  onSummons(): void;
}

/** Follows a game that its room has: by the socket where there is one, and otherwise over HTTP. */
export class GameConnection {
  readonly #game: SyncedGame;
  readonly #line: Listener;
  readonly #follower: Follower<PageMessage>;
  readonly #stops: (() => void)[];
  /** What this socket has carried. Null while there is none that the room has confirmed. */
  #sent: WeakSet<Stamped> | null = null;
  #hasAsked = false;
  /** The last command that was to go at once. */
  #flushed: Stamped | undefined;
  #answers = 0;

  constructor(game: SyncedGame, line: Listener) {
    const { device, replica } = game;
    this.#game = game;
    this.#line = line;
    const path = `${livePathOf("games", replica.id)}?player=${replica.playerId}`;
    this.#follower = new Follower(device, path, {
      onOpen: () => this.#join(),
      onMessage: (message) => this.#receive(message),
      poll: () => this.#poll(),
    });
    this.#stops = [
      this.#follower.connection.subscribe((connection) => this.#become(connection)),
      device.platform.playerName.subscribe(() => this.#join()),
      this.#watchForRematch(),
      this.#watchForClose(),
    ];
  }

  /** Sends all that waits, without waiting for answers. With none, it still tells the room so. */
  flush(): void {
    const sent = this.#sent;
    const { replica, clock } = this.#game;
    this.#flushed = replica.queue.waiting().at(-1);
    if (!sent) return void this.#game.post(() => !this.#sent);
    const unsent = replica.queue.waiting().filter((command) => !sent.has(command));
    do {
      const commands = unsent.splice(0, COMMANDS_A_REPORT);
      for (const command of commands) sent.add(command);
      const report = reportOf(replica, clock.now(), commands);
      this.#follower.send({ type: "report", ...report, name: this.#game.playerName() });
    } while (unsent.length > 0);
    this.#follower.expectAnswer();
  }

  point(cell: Cell | null): void {
    if (this.#sent) this.#follower.send({ type: "pointer", cell });
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.#sent = null;
    this.#follower.close();
  }

  #watchForRematch(): () => void {
    let { rematchId } = this.#game.view();
    return this.#game.changes.subscribe(() => {
      const isNew = !rematchId && (rematchId = this.#game.view().rematchId);
      // The room's first word only brings a saved copy up to date.
      if (isNew && this.#answers > 0) this.#line.onSummons();
    });
  }

  /** A contest that is played in the page ends by the page's clock too. Held moves then go up. */
  #watchForClose(): () => void {
    const game = this.#game;
    let timer: number | undefined;
    let hasClosed = false;
    const stop = game.changes.subscribe(() => {
      clearTimeout(timer);
      const race = game.replica.copy().state?.race;
      if (!race || hasClosed) return;
      const leftMs = game.replica.pageTimeAt(race.closesAt) - game.clock.now();
      if (leftMs > 0) return void (timer = setTimeout(() => game.tick(), leftMs));
      hasClosed = true;
      if (game.isBehind()) this.flush();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }

  #isUrgent(): boolean {
    const { replica } = this.#game;
    const holdsBack = replica.copy().state?.shared === false;
    return replica.queue.waiting().some((command) => !holdsBack || command === this.#flushed);
  }

  #join(): void {
    const name = this.#game.device.platform.playerName.peek() || undefined;
    this.#follower.send({ type: "join", key: this.#game.key, name });
  }

  #become(connection: Connection): void {
    this.#line.connection.value = connection;
    if (connection === "gone") return this.#game.noteRoomGone();
    if (connection === "live" || !this.#sent) return;
    this.#sent = null;
    this.#hasAsked = false;
    if (this.#isUrgent()) this.flush();
  }

  #receive(message: PageMessage): void {
    const { replica, key, device } = this.#game;
    if (message.type === "presence") return this.#line.presence.take(message);
    if (message.type === "pointer") return this.#line.presence.see(message.id, message.cell);
    if (message.type === "problem") return void this.#takeProblem(message.problem);
    if (message.type === "summons") return this.#line.onSummons();
    const wasShared = replica.copy().state?.shared;
    this.#game.receive(message);
    if (message.type === "confirmed" || !key) this.#answers++;
    if (message.type === "received") device.network.noteAnswer();
    if (message.type === "confirmed") this.#sent = new WeakSet();
    const hasBacklog = message.type === "confirmed" && this.#isUrgent();
    // The first visitor is waiting for the board.
    const isAwaited = wasShared === false && replica.copy().state?.shared;
    if (hasBacklog || isAwaited) this.flush();
  }

  /** A refusal on the socket may be of any message. Only HTTP can say that it is of the moves. */
  async #takeProblem(problem: Problem): Promise<void> {
    const { device, replica, key } = this.#game;
    if (!mayRetry(problem)) return key ? this.#game.post() : undefined;
    device.network.noteFault(problem);
    await device.network.whenWorthTrying();
    if (!this.#sent || replica.queue.waiting().length === 0) return;
    this.#sent = new WeakSet();
    this.flush();
  }

  /** A game that nobody shares has no news, so one answer is enough to know that the room is there. */
  async #poll(): Promise<Result<unknown, Problem>> {
    const { device, replica, key } = this.#game;
    // In a party's round, these reports are the others' only news of a page with no socket.
    const isLone = replica.copy().state?.shared === false && !this.#game.view().partyId;
    if (this.#hasAsked && isLone) return ok(null);
    if (key) {
      const reported = await this.#game.report();
      this.#hasAsked = reported.ok;
      this.#answers += Number(reported.ok);
      return reported;
    }
    const answer = await device.network.api.readGame({ id: replica.id });
    if (answer.ok) this.#receive({ type: "game", game: answer.value });
    return answer;
  }
}
