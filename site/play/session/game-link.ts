import { signal } from "@preact/signals";
import { livePathOf } from "../../../core/client/client";
import { COMMANDS_A_REPORT, reportOf } from "../../../core/client/game/report";
import type { Stamped } from "../../../core/contract/commands";
import type { Cell, Problem } from "../../../core/contract/types";
import type { PageMessage } from "../../../core/engine/game/sync";
import { api } from "../../client/api";
import { noteAnswer, whenWorthTrying } from "../../client/outage";
import { settings } from "../../store/settings";
import type { Connection, LiveSocket } from "../../client/socket";
import { type KeptGame, mayPass } from "./kept-game";
import { Presence } from "./presence";

/** A game's line to its room: the socket where there is one, and otherwise HTTP. */
export class GameLink {
  readonly connection = signal<Connection>("connecting");
  readonly presence = new Presence((cell) => this.#point(cell));
  /** Rises each time that somebody calls the group on to the next game. */
  readonly summonses = signal(0);
  readonly #kept: KeptGame;
  readonly #stops: (() => void)[];
  #socket: LiveSocket<PageMessage> | undefined;
  /** What this socket has carried. Null while there is none that the room has confirmed. */
  #sent: WeakSet<Stamped> | null = null;
  #name = "";
  #hasAsked = false;
  #isClosed = false;
  /** The last command that was to go at once. */
  #flushed: Stamped | undefined;
  #answers = 0;

  constructor(kept: KeptGame) {
    this.#kept = kept;
    this.#stops = [
      kept.changes.subscribe(() => void this.#connectOnceUploaded()),
      kept.presence.subscribe((told) => told && !this.#sent && this.presence.take(told)),
      settings.subscribe(({ name }) => name !== this.#name && this.#join()),
    ];
  }

  /** Sends all that waits, without waiting for answers. With none, it still tells the room so. */
  flush(): void {
    const [sent, { replica }] = [this.#sent, this.#kept];
    this.#flushed = replica.queue.waiting().at(-1);
    if (!sent) return void this.#kept.post(() => !this.#sent);
    const unsent = replica.queue.waiting().filter((command) => !sent.has(command));
    do {
      const commands = unsent.splice(0, COMMANDS_A_REPORT);
      for (const command of commands) sent.add(command);
      const report = reportOf(replica, Date.now(), commands);
      const name = (this.#kept.replayOf === undefined && this.#name) || undefined;
      this.#socket?.send({ type: "report", ...report, name });
    } while (unsent.length > 0);
    this.#socket?.expectAnswer();
  }

  /** False during the room's first word, which only brings a saved copy up to date. */
  hadNewsBefore(): boolean {
    return this.#answers > 0;
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
    this.#sent = null;
    this.#socket?.close();
  }

  #isUrgent(): boolean {
    const { replica } = this.#kept;
    const waiting = replica.queue.waiting();
    const holdsBack = replica.copy().state?.shared === false;
    return waiting.some((command) => !holdsBack || command === this.#flushed);
  }

  /** The socket's code is no part of what a first click waits for. */
  async #connectOnceUploaded(): Promise<void> {
    const { replica, isGone } = this.#kept;
    if (this.#socket || !replica.isUploaded()) return;
    const loaded = await import("../../client/socket").catch(() => null);
    if (this.#socket || this.#isClosed) return;
    if (!loaded) {
      noteAnswer({ code: "unavailable" });
      return whenWorthTrying().then(() => this.#connectOnceUploaded());
    }
    const path = `${livePathOf("games", replica.id)}?player=${replica.playerId}`;
    this.#socket = new loaded.LiveSocket(path, {
      onOpen: () => this.#join(),
      onMessage: (message) => this.#receive(message),
      onConnection: (connection) => this.#reconnected(connection),
      onGone: () => (isGone.value = true),
      poll: () => this.#poll(),
    });
  }

  #join(): void {
    this.#name = settings.value.name;
    this.#socket?.send({ type: "join", key: this.#kept.key.peek(), name: this.#name || undefined });
  }

  #point(cell: Cell | null): void {
    if (this.#sent) this.#socket?.send({ type: "pointer", cell });
  }

  #reconnected(connection: Connection): void {
    this.connection.value = connection;
    if (connection === "live" || !this.#sent) return;
    this.#sent = null;
    this.#hasAsked = false;
    if (this.#isUrgent()) this.flush();
  }

  #receive(message: PageMessage): void {
    const { replica } = this.#kept;
    if (message.type === "presence") return this.presence.take(message);
    if (message.type === "pointer") return this.presence.see(message.id, message.cell);
    if (message.type === "problem") return void this.#takeProblem(message.problem);
    if (message.type === "summons") return void this.summonses.value++;
    const wasShared = replica.copy().state?.shared;
    replica.receive(message, Date.now());
    this.#kept.noteNews();
    if (message.type === "confirmed" || !this.#kept.key.peek()) this.#answers++;
    if (message.type === "received") noteAnswer(null);
    if (message.type === "confirmed") {
      this.presence.take(message.presence);
      this.#sent = new WeakSet();
    }
    const hasBacklog = message.type === "confirmed" && this.#isUrgent();
    // The first visitor is waiting for the board.
    const isAwaited = wasShared === false && replica.copy().state?.shared;
    if (hasBacklog || isAwaited) this.flush();
  }

  async #takeProblem(problem: Problem): Promise<void> {
    const startsOver = this.#kept.takeRefusal(problem);
    if (startsOver) return void this.#kept.post();
    if (!mayPass(problem)) return;
    await whenWorthTrying();
    if (!this.#sent || this.#kept.replica.queue.waiting().length === 0) return;
    this.#sent = new WeakSet();
    this.flush();
  }

  /** A game that nobody shares has no news, so one answer is enough to know that the room is there. */
  async #poll(): Promise<boolean> {
    const { replica, key, isGone } = this.#kept;
    if (this.#hasAsked && replica.copy().state?.shared === false) return true;
    if (key.peek()) {
      this.#hasAsked = (await this.#kept.deliver()).ok;
      this.#answers += Number(this.#hasAsked);
      return this.#hasAsked;
    }
    const answer = await api.readGame({ id: replica.id });
    if (answer.ok) this.#receive({ type: "game", game: answer.value });
    else if (answer.refusal.code === "not_found") isGone.value = true;
    return answer.ok;
  }
}
