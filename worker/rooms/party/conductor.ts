import type { Claim } from "../../../core/contract/live";
import { ok, type Result } from "../../../core/contract/result";
import type { PartyEvent } from "../../../core/engine/party/apply";
import { admitClaim } from "../../../core/engine/party/claim";
import { notice, settle } from "../../../core/engine/party/decide";
import { nextChangeAt, roundUnderWay } from "../../../core/engine/party/state";
import { type Stage, views } from "../../../core/engine/party/view";
import type { Env } from "../env";
import type { RoundReport } from "../game/party-reporter";
import { guarded } from "../shared/faults";
import { notFound } from "../shared/room";
import type { Tasks } from "../shared/schedule";
import { Throttle } from "../shared/throttle";
import type { Attendance } from "./attendance";
import { RoundGames } from "./games";
import { GroupReporter } from "./group-reporter";
import { type PartyRecord, type PartyRow, type RoomOfParty, whoHolds } from "./record";

/** However much happens, each socket hears of it some three times a second. */
const REST_MS = 300;
/** A game that does not answer is asked again, and after a round's end is waited for this long. */
const RETRY_MS = 2000;
const PATIENCE_MS = 20_000;
/** A socket's attachment holds 2 kB. */
const MOST_CELLS_ATTACHED = 1000;

/** Keeps a party moving: deals a round's games, ends it when it is due, and tells everyone. */
export class Conductor implements Tasks<PartyRecord> {
  readonly #env: Env;
  readonly #room: RoomOfParty;
  readonly #attendance: Attendance;
  readonly #group: GroupReporter;
  readonly #telling = new Throttle(REST_MS, () => this.#within((record) => this.show(record)));
  #games: RoundGames | undefined;
  #updating: Promise<void> | null = null;
  #lapse: ReturnType<typeof setTimeout> | null = null;

  constructor(env: Env, room: RoomOfParty, attendance: Attendance) {
    this.#env = env;
    this.#room = room;
    this.#attendance = attendance;
    this.#group = new GroupReporter(env, room);
  }

  stage(record: PartyRecord): Stage {
    const games = this.#gamesOf(record);
    return {
      now: Date.now(),
      ...this.#attendance.of(record),
      groupId: record.group?.id ?? null,
      games: games?.byPlayer(record) ?? new Map(),
      gameIdOf: (player) => games!.idOf(record, player),
    };
  }

  store(row: PartyRow): Result<void> {
    if (row.events.length === 0) return ok(undefined);
    // The rules put an end to these, and a round must be able to end whatever the count.
    const isBounded = row.events.every(({ type }) => type === "stopped" || type === "settled");
    const stored = isBounded
      ? ok(this.#room.journal.append(row))
      : this.#room.appendWithinLimit(row);
    this.#room.inBackground(this.#room.schedule.check());
    return stored;
  }

  /** Answers whether the report is of the round under way. */
  take(record: PartyRecord, gameId: string, report: RoundReport): boolean {
    const round = roundUnderWay(record.state);
    if (round) this.#gamesOf(record)?.take(gameId, report);
    return round !== null;
  }

  /** It writes no row: it is kept with the socket, which outlasts hibernation. Answers whether it counts. */
  takeClaim(record: PartyRecord, socket: WebSocket, claim: Claim): boolean {
    const { sockets } = this.#room;
    const guest = sockets.guestOf(socket);
    const { player } = whoHolds(record, guest.keyHash);
    const round = roundUnderWay(record.state);
    const claimed = round && admitClaim(round, claim, Date.now());
    const games = this.#gamesOf(record);
    if (!claimed || player === null || games?.idOf(record, player) !== claim.gameId) return false;
    games.takeClaim(claim.gameId, claimed);
    const { board: _board, ...figures } = claimed;
    const attached = claim.board.join("").length <= MOST_CELLS_ATTACHED ? claimed : figures;
    sockets.remember(socket, { ...guest, claim: [claim.gameId, attached] });
    return true;
  }

  knowsGames(): boolean {
    return this.#games?.hasBeenUpdated === true;
  }

  /** Does all that is due. It is safe at any time, and tells the sockets of whatever it stores. */
  async advance(): Promise<void> {
    await this.#updateGames();
    const hasNoticed = this.#follow((record) => notice(record.state, this.stage(record)));
    if (hasNoticed) await this.#updateGames();
    const hasSettled = this.#follow((record) => {
      const events = settle(record.state, this.stage(record));
      return events.length > 0 && this.#hasLastWord(record) ? events : [];
    });
    if (hasSettled) this.#room.inBackground(this.#group.report());
    if (hasNoticed || hasSettled) this.tellNow();
  }

  /** After a deletion: a repeated creation can bring the id back, with other games. */
  forgetGames(): void {
    this.#games = undefined;
  }

  /** Soon, for what may happen many times a second. */
  tell(): void {
    if (this.#room.sockets.all().length > 0) this.#telling.ask();
  }

  tellNow(): void {
    if (this.#room.sockets.all().length > 0) this.#telling.now();
  }

  show(record: PartyRecord, to = this.#room.sockets.all()): Result<void> {
    const { sockets } = this.#room;
    const viewFor = views(record.state, this.stage(record));
    for (const socket of to) {
      const { keyHash, origin } = sockets.guestOf(socket);
      sockets.send([socket], { type: "party", party: viewFor(whoHolds(record, keyHash), origin) });
    }
    return ok(this.#watchForLapse());
  }

  neededUntil({ state }: PartyRecord): number {
    return roundUnderWay(state)?.endsAt ?? 0;
  }

  nextDueAt(record: PartyRecord): number {
    const [now, round] = [Date.now(), roundUnderWay(record.state)];
    const isBehind = round && (now >= round.endsAt || this.#isFailing(record));
    return Math.min(
      nextChangeAt(record.state, now),
      isBehind ? now + RETRY_MS : Infinity,
      this.#group.nextDueAt(record),
    );
  }

  async perform(): Promise<void> {
    await this.advance();
    this.tellNow();
    await this.#group.report();
  }

  /** What the room does by itself is no visit, and must not put off its expiry. */
  #within<Value>(work: (record: PartyRecord) => Result<Value>): Result<Value> {
    return guarded("a party", () => {
      const record = this.#room.journal.state();
      return record ? work(record) : notFound("party");
    });
  }

  #gamesOf({ state: { round } }: PartyRecord): RoundGames | undefined {
    if (!round || this.#games?.serial === round.serial) return this.#games;
    this.#games = new RoundGames(this.#env, round);
    const { sockets } = this.#room;
    for (const { claim } of sockets.all().map((socket) => sockets.guestOf(socket)))
      if (claim) this.#games.takeClaim(...claim);
    return this.#games;
  }

  #isFailing(record: PartyRecord): boolean {
    return this.#games?.hasFailed === true && !this.#gamesOf(record)!.isUpToDate(record);
  }

  #hasLastWord(record: PartyRecord): boolean {
    const round = roundUnderWay(record.state);
    if (!round) return false;
    const games = this.#gamesOf(record)!;
    const isGivenUp = games.hasFailed && Date.now() > round.endsAt + PATIENCE_MS;
    return isGivenUp || games.isUpToDate(record);
  }

  /** One update at a time, so that no game hears an old order after a new one. */
  async #updateGames(): Promise<void> {
    while (this.#updating) await this.#updating;
    const entered = this.#within(ok);
    if (!entered.ok || !roundUnderWay(entered.value.state)) return;
    const [record, games] = [entered.value, this.#gamesOf(entered.value)!];
    if (games.isUpToDate(record)) return;
    this.#updating = games.update(record).finally(() => (this.#updating = null));
    await this.#updating;
    // A party that was deleted meanwhile may have missed the games that were being made.
    if (this.#room.journal.state() === null) return games.discard();
    if (games.hasFailed) this.#room.inBackground(this.#room.schedule.check());
  }

  #follow(eventsOf: (record: PartyRecord) => PartyEvent[]): boolean {
    const followed = this.#within((record) => {
      const events = eventsOf(record);
      return ok(events.length > 0 && this.store({ events }).ok);
    });
    return followed.ok && followed.value;
  }

  /** Nothing announces that somebody with no socket has gone. */
  #watchForLapse(): void {
    const waitMs = this.#attendance.nextLapseAt() - Date.now();
    if (this.#lapse !== null || waitMs === Infinity) return;
    this.#lapse = setTimeout(() => {
      this.#lapse = null;
      this.#room.inBackground(this.perform());
    }, waitMs);
  }
}
