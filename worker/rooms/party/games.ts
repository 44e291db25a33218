import { type Claimed, withClaim } from "../../../core/engine/party/claim";
import { phaseOf, type RoundState, type Scene } from "../../../core/engine/party/state";
import { idFrom } from "../../../core/random/tokens";
import type { Env } from "../env";
import type { RoundOrder } from "../game/party";
import type { RoundReport } from "../game/party-reporter";
import { ask } from "../shared/ask";
import { discardGame } from "../shared/disposal";
import { PARTY_FOLDING, type PartyRecord, type RoomOfParty } from "./record";

const NO_SHARE = { opened: 0, hits: 0 };

/** On a shared board, all players have the one game. */
const seatOf = (round: RoundState | null, player: number) => (round?.mode === "coop" ? 0 : player);

const gameIdOf = (secret: string, serial: number, seat: number) =>
  idFrom(secret, `${serial}`, `${seat}`);

/** The games of every round so far. The record knows only the last round, so the journal is replayed. */
export function allGamesOf(journal: RoomOfParty["journal"]): string[] {
  const record = journal.firstState();
  const seatsBySerial = new Map<number, Set<number>>();
  for (const row of journal.eventsAfter(-1)) {
    PARTY_FOLDING.apply(record, row);
    const { round } = record.state;
    if (!round) continue;
    const seats = seatsBySerial.get(round.serial) ?? new Set();
    for (const player of round.entrants) seats.add(seatOf(round, player));
    seatsBySerial.set(round.serial, seats);
  }
  return [...seatsBySerial]
    .toReversed()
    .flatMap(([serial, seats]) => [...seats].map((seat) => gameIdOf(record.secret, serial, seat)));
}

/**
 * The games of one round, and the latest that each has said. The games hold the truth, so this
 * lives in memory: a room that wakes gives its orders again, and learns it all from the answers.
 */
export class RoundGames {
  readonly serial: number;
  /** Whether a game did not answer the last update. */
  hasFailed = false;
  hasBeenUpdated = false;
  readonly #env: Env;
  readonly #ids = new Map<number, string>();
  readonly #reports = new Map<string, RoundReport>();
  readonly #claims = new Map<string, Claimed>();
  /** For each game, the terms of the last order that it has answered. */
  readonly #agreed = new Map<string, string>();

  constructor(env: Env, { serial }: RoundState) {
    this.serial = serial;
    this.#env = env;
  }

  idOf({ secret, state }: PartyRecord, player: number): string {
    const seat = seatOf(state.round, player);
    if (!this.#ids.has(seat)) this.#ids.set(seat, gameIdOf(secret, this.serial, seat));
    return this.#ids.get(seat)!;
  }

  /** Reports can overtake each other. */
  take(gameId: string, report: RoundReport): void {
    if (report.version >= (this.#reports.get(gameId)?.version ?? 0))
      this.#reports.set(gameId, report);
  }

  /** Of a player's tabs, the one that is furthest on counts. */
  takeClaim(gameId: string, claimed: Claimed): void {
    if (claimed.version >= (this.#claims.get(gameId)?.version ?? 0))
      this.#claims.set(gameId, claimed);
  }

  byPlayer(record: PartyRecord): Scene["games"] {
    const isShared = record.state.round?.mode === "coop";
    const known = this.#entrants(record).flatMap(([keyHash, player]) => {
      const id = this.idOf(record, player);
      const stored = this.#reports.get(id);
      const report = stored && withClaim(stored, this.#claims.get(id));
      const own = isShared && { own: report?.shares[keyHash] ?? NO_SHARE };
      return report ? [[player, { ...report, ...own }] as const] : [];
    });
    return new Map(known);
  }

  isUpToDate(record: PartyRecord): boolean {
    return this.#openOrders(record).length === 0;
  }

  /** Makes the games that are missing, and tells the others what has changed. */
  async update(record: PartyRecord): Promise<void> {
    const giving = this.#openOrders(record).map(async ({ order, terms }) => {
      const answer = await ask(this.#env.GAMES, order.id, (room) => room.playRound(order));
      if (answer.ok) this.take(order.id, answer.value);
      // A game that is damaged for good holds nobody up.
      const isAnswered = answer.ok || answer.refusal.code !== "unavailable";
      if (isAnswered) this.#agreed.set(order.id, terms);
      return isAnswered;
    });
    this.hasFailed = (await Promise.all(giving)).includes(false);
    this.hasBeenUpdated = true;
  }

  async discard(): Promise<void> {
    await Promise.all([...this.#ids.values()].map((id) => discardGame(this.#env, id)));
  }

  #entrants({ seats, state }: PartyRecord) {
    return Object.entries(seats).filter(([, player]) => state.round?.entrants.includes(player));
  }

  #openOrders(record: PartyRecord): { order: RoundOrder; terms: string }[] {
    const round = record.state.round!;
    const { course, startsAt, endsAt: closesAt, mode: party } = round;
    // The game of a player who was removed is left with no key.
    const keys = new Map([...this.#agreed.keys()].map((id) => [id, [] as string[]]));
    for (const [keyHash, player] of this.#entrants(record)) {
      const id = this.idOf(record, player);
      keys.set(id, [...(keys.get(id) ?? []), keyHash]);
    }
    // The end is a term too, so that each game is asked once more for its last word.
    const end = phaseOf(round, Date.now()) === "ended" ? closesAt : null;
    const race = { id: record.state.id, closesAt, party };
    return [...keys]
      .map(([id, keyHashes]) => ({
        order: { id, course, startsAt, race, keyHashes },
        terms: [keyHashes.length > 0 && end, ...keyHashes].join(),
      }))
      .filter(({ order, terms }) => this.#agreed.get(order.id) !== terms);
  }
}
