import { type ReadonlySignal, signal } from "@preact/signals";
import { isRetryable } from "../../../core/client/answer";
import { livePathOf } from "../../../core/client/client";
import type { DuelMessage } from "../../../core/contract/live";
import type { Duel, DuelAction, DuelActionRequest, Seat } from "../../../core/contract/types";
import { COVERED } from "../../../core/domain/minesweeper/board/face";
import { glyphAt } from "../../../core/domain/minesweeper/board/rows";
import { hasCounted } from "../../../core/engine/duel/reading";
import { api, device, network } from "../../browser";
import { type Connection, Follower } from "../../sync/follower";
import { notifyProblem } from "../../ui/notices";
import { Playback } from "./playback";
import type { SeatKeys } from "./seat-keys";

/** The second half of a double click must not take the next turn too. */
const DOUBLE_CLICK_MS = 350;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** One duel on this page: what arrives from the server, and what its seats here send. */
export class DuelSession {
  readonly connection: ReadonlySignal<Connection>;
  /** What was asked for and is not yet answered, in order. */
  readonly waiting = signal<readonly DuelAction[]>([]);
  /** Whether the first of those got no answer, and is being sent again. */
  readonly isResending = signal(false);
  readonly playback: Playback;
  readonly keys: SeatKeys;
  readonly ownSeat: Seat | null;
  readonly #id: string;
  readonly #follower: Follower<DuelMessage>;
  #isClosed = false;

  constructor(duel: Duel, keys: SeatKeys) {
    this.playback = new Playback(duel);
    this.keys = keys;
    this.ownSeat = duel.seat;
    this.#id = duel.id;
    this.#follower = new Follower(device, livePathOf("duels", duel.id), {
      onMessage: (message) => message.type === "duel" && this.playback.receive(message.duel),
      poll: () => this.#read(),
    });
    this.connection = this.#follower.connection;
  }

  /** The key with which this page plays a seat, if it does. */
  keyOf(seat: Seat | null): string | undefined {
    const { own, other } = this.keys;
    if (seat === null || this.ownSeat === null) return undefined;
    if (seat === this.ownSeat) return own;
    return other?.sameScreen ? other.key : undefined;
  }

  /** Whether the fighters are two people at two screens. */
  isByLink(): boolean {
    const { fighters } = this.playback.latest.value;
    return !this.keys.other?.sameScreen && !fighters.some(({ computer }) => computer);
  }

  /** Digs queue up behind each other, so that quick ones are all kept. An action ends the queue. */
  play(seat: Seat, deed: DuelAction): void {
    const waiting = this.waiting.value;
    if (deed.action !== "resign" && waiting.some(({ action }) => action !== "dig")) return;
    this.playback.skipToEnd();
    this.waiting.value = [...waiting, deed];
    if (waiting.length === 0) void this.#sendWaiting(seat);
  }

  async rename(name: string): Promise<void> {
    const answer = await api.nameFighter({ id: this.#id, key: this.keys.own }, name);
    if (answer.ok) this.playback.receive(answer.value);
    else notifyProblem(answer.refusal);
  }

  close(): void {
    this.#isClosed = true;
    this.#follower.close();
  }

  async #sendWaiting(seat: Seat): Promise<void> {
    for (let [deed] = this.waiting.value; deed; [deed] = this.waiting.value) {
      const guard = deed.action !== "dig" && pause(DOUBLE_CLICK_MS);
      const done = this.#isPointless(deed) || (await this.#send(seat, deed));
      this.isResending.value = false;
      await guard;
      this.waiting.value = done ? this.waiting.value.slice(1) : [];
    }
  }

  #isPointless(deed: DuelAction): boolean {
    const { minefield } = this.playback.latest.value;
    if (deed.action !== "dig") return false;
    return !minefield?.canDig || glyphAt(minefield.board, deed) !== COVERED;
  }

  /** The version makes a resent deed count once. A resignation holds whatever has happened since. */
  async #send(seat: Seat, deed: DuelAction): Promise<boolean> {
    const { latest } = this.playback;
    const request = deed.action === "resign" ? deed : { ...deed, version: latest.value.version };
    let stopWatching = () => {};
    // The socket may bring the deed's entry long before a lost answer is given up for lost.
    const logged = new Promise<boolean>((resolve) => {
      stopWatching = latest.subscribe((duel) => hasCounted(duel, seat, request) && resolve(true));
    });
    return Promise.race([logged, this.#insist(seat, request)]).finally(stopWatching);
  }

  async #insist(seat: Seat, request: DuelActionRequest): Promise<boolean> {
    const isLogged = () => hasCounted(this.playback.latest.value, seat, request);
    while (!isLogged() && !this.#isClosed) {
      const answer = await api.actInDuel({ id: this.#id, key: this.keyOf(seat) }, request);
      if (answer.ok) this.playback.receive(answer.value);
      if (answer.ok || isLogged()) return true;
      // Only the log can tell a refusal from the repeat of something that counted.
      if (!isRetryable(answer.refusal) && (await this.#isRefusalFinal())) {
        if (!isLogged()) notifyProblem(answer.refusal);
        break;
      }
      this.isResending.value = !isLogged();
      await network.whenWorthTrying();
    }
    return isLogged();
  }

  async #isRefusalFinal(): Promise<boolean> {
    const answer = await this.#read();
    return answer.ok || !isRetryable(answer.refusal);
  }

  async #read() {
    const answer = await api.readDuel({ id: this.#id });
    if (answer.ok) this.playback.receive(answer.value);
    return answer;
  }
}
