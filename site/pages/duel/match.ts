import type { DuelMessage } from "../../../worker/contract/live";
import type { Duel, DuelAction, Seat } from "../../../worker/contract/types";
import { api, isPassing } from "../../client/http";
import { type Connection, LiveSocket } from "../../client/socket";
import { Store } from "../../client/store";
import { notifyProblem } from "../../ui/notices";
import type { Hand } from "./hand";
import { Playback } from "./playback";

/** On one screen, a double click must not also take the next player's turn. */
const HAND_OVER_MS = 350;

interface MatchState {
  connection: Connection;
  /** What was asked for and is not yet answered, in order. */
  waiting: readonly DuelAction[];
}

/** One duel on this page: what arrives from the server, and what its seats here send. */
export class Match extends Store<MatchState> {
  readonly playback: Playback;
  readonly hand: Hand;
  readonly ownSeat: Seat | null;
  readonly #path: string;
  readonly #socket: LiveSocket<DuelMessage>;

  constructor(duel: Duel, hand: Hand, onGone: () => void) {
    super({ connection: "connecting", waiting: [] });
    this.playback = new Playback(duel);
    this.hand = hand;
    this.ownSeat = duel.seat;
    this.#path = `duels/${duel.id}`;
    this.#socket = new LiveSocket(`${this.#path}/live`, {
      onMessage: (message) => message.type === "duel" && this.playback.receive(message.duel),
      onConnection: (connection) => this.set({ ...this.get(), connection }),
      onGone,
      poll: () => this.#refresh(),
    });
  }

  /** The key with which this page plays a seat, if it does. */
  keyOf(seat: Seat | null): string | undefined {
    const { own, other } = this.hand;
    if (seat === null || this.ownSeat === null) return undefined;
    if (seat === this.ownSeat) return own;
    return other?.sameScreen ? other.key : undefined;
  }

  /** Digs queue up behind each other, so that quick ones are all kept. An action ends the queue. */
  play(seat: Seat, deed: DuelAction): void {
    const { waiting } = this.get();
    if (waiting.some(({ action }) => action !== "dig")) return;
    this.#wait([...waiting, deed]);
    if (waiting.length === 0) void this.#sendWaiting(seat);
  }

  async rename(name: string): Promise<void> {
    const answer = await api<Duel>(`${this.#path}/name`, { body: { name }, key: this.hand.own });
    if (answer.ok) this.playback.receive(answer.value);
    else notifyProblem(answer.problem);
  }

  close(): void {
    this.#socket.close();
  }

  async #sendWaiting(seat: Seat): Promise<void> {
    for (let [deed] = this.get().waiting; deed; [deed] = this.get().waiting) {
      const done = this.#isPointless(deed) || (await this.#send(seat, deed));
      if (deed.action !== "dig" && this.hand.other?.sameScreen)
        await new Promise((resolve) => setTimeout(resolve, HAND_OVER_MS));
      this.#wait(done ? this.get().waiting.slice(1) : []);
    }
  }

  #isPointless(deed: DuelAction): boolean {
    const { minefield } = this.playback.latest();
    return (
      deed.action === "dig" &&
      !(minefield?.canDig && minefield.board[deed.row]?.[deed.column] === "C")
    );
  }

  async #send(seat: Seat, deed: DuelAction): Promise<boolean> {
    // The version makes a second try count once. A resignation holds whatever has happened since.
    const body =
      deed.action === "resign" ? deed : { ...deed, version: this.playback.latest().version };
    const attempt = () => api<Duel>(`${this.#path}/actions`, { body, key: this.keyOf(seat) });
    const first = await attempt();
    const answer = !first.ok && isPassing(first.problem) ? await attempt() : first;
    if (answer.ok) this.playback.receive(answer.value);
    else {
      notifyProblem(answer.problem);
      await this.#refresh();
    }
    return answer.ok;
  }

  async #refresh(): Promise<boolean> {
    const answer = await api<Duel>(this.#path);
    if (answer.ok) this.playback.receive(answer.value);
    return answer.ok;
  }

  #wait(waiting: readonly DuelAction[]): void {
    this.set({ ...this.get(), waiting });
  }
}
