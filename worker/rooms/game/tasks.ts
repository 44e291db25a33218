import { elapsedMsOf, isRaceClosed, ownStatusOf, termsOf } from "../../../core/engine/game/state";
import type { Env } from "../env";
import { ask } from "../shared/ask";
import { lifetimeMs } from "../shared/lifetime";
import type { Tasks } from "../shared/schedule";
import { isSealed } from "./access";
import { reportFinish } from "./daily-try";
import type { Audience } from "./live/audience";
import { type GameRecord, nowIn } from "./record";
import type { RoomOfGame } from "./room";

const HOUR_MS = 60 * 60 * 1000;
const RETRY_MS = { least: 5000, most: HOUR_MS };
/** A game that only its maker ever opened can be uploaded again, under the same link. */
const UNSHARED_LIFETIME_MS = 7 * 24 * HOUR_MS;

const hasNews = ({ reported, state, isLate }: GameRecord) =>
  reported !== null &&
  !isLate &&
  (reported.status !== ownStatusOf(state) || reported.assisted !== state.assisted);

/** What a game does by itself: it leaves early if unshared, and as an entry reports to its race. */
export class GameTasks implements Tasks<GameRecord> {
  readonly #env: Env;
  readonly #room: RoomOfGame;
  readonly #audience: Audience;

  constructor(env: Env, room: RoomOfGame, audience: Audience) {
    this.#env = env;
    this.#room = room;
    this.#audience = audience;
  }

  /** Call it straight after storing a row. The alarm repeats the report until it is confirmed. */
  afterChange(record: GameRecord): void {
    if (!hasNews(record)) return;
    this.#room.inBackground(this.#room.schedule.arm());
    this.#room.inBackground(this.#report(record));
  }

  lifetimeMs(record: GameRecord, usualMs: number): number {
    return this.#leavesEarly(record) ? UNSHARED_LIFETIME_MS : usualMs;
  }

  neededUntil(record: GameRecord): number {
    const { maker, state } = record;
    // The hour to spare lets the first alarm find the game due, and saves setting another.
    if (maker && this.#leavesEarly(record))
      return maker.uploadedAt + UNSHARED_LIFETIME_MS + HOUR_MS;
    return hasNews(record) ? Infinity : (state.race?.closesAt ?? 0);
  }

  nextDueAt(record: GameRecord): number {
    // A party tells its games of a round's end itself.
    const isEntry = isSealed(record) && termsOf(record.state).reportsTo === "race";
    // A page that knows the mines knows the deadline too.
    const { sockets } = this.#room;
    const isWatched =
      isEntry &&
      sockets.all().some((socket) => !(record.state.minesInPage && sockets.guestOf(socket).isPage));
    const watchedClose = isWatched ? record.state.race!.closesAt : Infinity;
    if (!hasNews(record)) return watchedClose;
    // Each wait is as long as all those before it.
    const waited = Date.now() - this.#room.journal.touchedAt();
    return Math.min(
      watchedClose,
      Date.now() + Math.min(Math.max(waited, RETRY_MS.least), RETRY_MS.most),
    );
  }

  async perform(record: GameRecord): Promise<void> {
    if (isRaceClosed(record.state, nowIn(record))) this.#audience.showGame(record);
    await this.catchUp(record);
  }

  /** Reports now whatever has not been confirmed. */
  async catchUp(record: GameRecord): Promise<void> {
    if (hasNews(record)) await this.#report(record);
  }

  #leavesEarly({ maker, state }: GameRecord): boolean {
    const usualMs = lifetimeMs(this.#env);
    return maker !== null && !state.shared && usualMs > UNSHARED_LIFETIME_MS && usualMs < Infinity;
  }

  async #report(record: GameRecord): Promise<void> {
    const { id, race, assisted } = record.state;
    const status = ownStatusOf(record.state);
    if (race === null || status === "ready") return;
    const elapsedMs = status === "playing" ? null : elapsedMsOf(record.state, nowIn(record));
    const report = { status, assisted, elapsedMs };
    const answers = termsOf(record.state).isCounted
      ? await reportFinish(this.#env, record)
      : [await ask(this.#env.RACES, race.id, (room) => room.report(id, report))];
    // A race or a group that is gone needs no more reports.
    if (answers.some((answer) => !answer.ok && answer.refusal.code !== "not_found")) return;
    // The race may have deleted this game meanwhile, or another report have been confirmed.
    const latest = this.#room.journal.state();
    if (latest === null || !hasNews(latest)) return;
    this.#room.journal.append({ type: "reported", reported: { status, assisted } });
  }
}
