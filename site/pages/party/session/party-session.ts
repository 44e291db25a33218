import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Answer } from "../../../../core/client/answer";
import { type Address, livePathOf } from "../../../../core/client/client";
import type { PartyMessage } from "../../../../core/contract/live";
import type { Party, PartyRequest, Problem } from "../../../../core/contract/types";
import { api, device } from "../../../browser";
import { settings } from "../../../store/settings";
import { type Connection, Follower } from "../../../sync/follower";
import { noteJoined } from "../../../contests/joined";
import { Progress } from "../../../sync/progress";
import type { SyncedGame } from "../../../sync/synced-game";
import { notify, notifyProblem } from "../../../ui/notices";
import { partyText } from "../text";
import { withDistinctNames } from "./names";
import { dropKey, isMakerOf, keepSeat, keyTo } from "./seat";

/** A guest who waits wakes the room this often, so that it can notice a host who fell silent. */
const NUDGE_EVERY_MS = 45_000;
/** After a countdown or a round, the socket gets this long to tell of it before the page asks. */
const GRACE_MS = { socket: 400, again: 1500 };
/** An answer that seems slower than this tells of a clock that was changed. */
const SLOWEST_ANSWER_MS = 3000;

/** Reads a party with the best key that still fits. */
export async function readParty(id: string): Promise<Answer<Party>> {
  const key = keyTo(id);
  const answer = await api.readParty({ id, key });
  if (answer.ok || !key || answer.refusal.code !== "wrong_key") return answer;
  loseSeat(id, key);
  return readParty(id);
}

function loseSeat(id: string, key: string): void {
  if (keyTo(id) === key) notify(partyText().removed);
  dropKey(id, key);
}

/** The party on the screen: what the room last said of it, and what this browser can ask. */
export class PartySession {
  readonly party: Signal<Party>;
  readonly key = computed(() => keyTo(this.#id));
  readonly own = computed(() => {
    const { players, you } = this.party.value;
    return players.find(({ player }) => player === you?.player);
  });
  readonly connection: ReadonlySignal<Connection>;
  readonly #id: string;
  readonly #follower: Follower<PartyMessage>;
  /** How far the server's clock is ahead of the page's. */
  #skewMs = -Infinity;
  #progress: Progress | undefined;
  #due: number | undefined;
  #lastOrder: Promise<unknown> = Promise.resolve();

  constructor(party: Party) {
    this.#id = party.id;
    this.party = signal(party);
    this.#follower = new Follower<PartyMessage>(device, livePathOf("parties", party.id), {
      onOpen: () => {
        this.#identify();
        this.#progress?.repeat();
      },
      onMessage: (message) => this.#receive(message),
      poll: () => this.#read(),
    });
    this.connection = this.#follower.connection;
    this.#take(party);
    this.key.subscribe(() => this.#identify());
    setInterval(() => this.party.peek().you?.isHost === false && this.#identify(), NUDGE_EVERY_MS);
  }

  /** On the page's clock. */
  timeOf(serverTime: string): number {
    return Date.parse(serverTime) - this.#skewMs;
  }

  refresh(): Promise<boolean> {
    return this.#follower.refresh();
  }

  /** Answers with the function that stops it. */
  tellProgressOf(game: SyncedGame): () => void {
    const progress = new Progress(game, (claim) => this.#follower.send(claim));
    this.#progress = progress;
    return () => progress.close();
  }

  /** Answers with what kept the player out, if anything did. */
  async join(): Promise<Problem | null> {
    const seat = await api.joinParty(this.#address(), settings.value.name);
    if (!seat.ok) return seat.refusal;
    history.replaceState(null, "", await keepSeat(this.#id, seat.value.key));
    await this.refresh();
    return null;
  }

  plan(change: PartyRequest): Promise<void> {
    return this.#order((at) => api.planParty(at, change));
  }

  startRound(): Promise<void> {
    return this.#order((at) => api.startRound(at));
  }

  endRound(): Promise<void> {
    return this.#order((at) => api.endRound(at));
  }

  remove(player: number): Promise<void> {
    return this.#order((at) => api.removePlayer(at, player));
  }

  async #read(): Promise<Answer<Party>> {
    const answer = await readParty(this.#id);
    if (answer.ok) this.#take(answer.value);
    return answer;
  }

  #address(): Address {
    return { id: this.#id, key: this.key.peek() };
  }

  /** One at a time, so that Start never overtakes the choice of a level. */
  #order(give: (at: Address) => Promise<Answer<Party>>): Promise<void> {
    const giving = this.#lastOrder.then(async () => {
      const answer = await give(this.#address());
      if (answer.ok && answer.value.you) return this.#take(answer.value);
      if (!answer.ok && answer.refusal.code !== "round_under_way")
        if (answer.refusal.code === "wrong_key") notify(partyText().notTheHost);
        else notifyProblem(answer.refusal);
      // Only the answer may have been lost.
      await this.refresh();
    });
    return (this.#lastOrder = giving);
  }

  #identify(): void {
    const key = this.key.peek();
    if (key) this.#follower.send({ type: "join", key });
  }

  #receive(message: PartyMessage): void {
    if (message.type === "problem" && message.problem.code === "wrong_key") void this.refresh();
    if (message.type === "party") this.#take(message.party);
  }

  #take(party: Party): void {
    // The quickest answer tells the server's time best.
    const told = Date.parse(party.now) - Date.now();
    this.#skewMs = this.#skewMs - told < SLOWEST_ANSWER_MS ? Math.max(this.#skewMs, told) : told;
    // A socket's first word comes before it has shown the key, and answers can overtake each other.
    const isForAWatcher = party.you === null && this.key.peek() !== undefined;
    if (isForAWatcher || party.now < this.party.peek().now) return;
    this.party.value = withDistinctNames(party);
    if (party.you) noteJoined("party", party, isMakerOf(party.id));
    this.#askWhenDue(party);
  }

  /** With no socket, nothing else would bring the board on time. */
  #askWhenDue({ status, startsAt, endsAt }: Party): void {
    clearTimeout(this.#due);
    const dueAt = status === "countdown" ? startsAt : status === "playing" ? endsAt : null;
    if (dueAt === null) return;
    const leftMs = this.timeOf(dueAt) - Date.now();
    const graceMs = this.connection.peek() === "live" ? GRACE_MS.socket : 0;
    const isLate = status === "playing" && leftMs < 0;
    this.#due = setTimeout(() => this.refresh(), isLate ? GRACE_MS.again : leftMs + graceMs);
  }
}
