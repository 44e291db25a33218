import type { Env } from "../env";
import { ask } from "../shared/ask";
import type { Duties } from "../shared/schedule";
import type { Audience } from "./live/audience";
import type { GameRecord } from "./record";
import type { RoomOfGame } from "./room";
import { elapsedMsOf, isRaceClosed, isRaceOpen } from "./state";

const RETRY_MS = { least: 5000, most: 60 * 60 * 1000 };

const hasNews = ({ race, status, assisted }: GameRecord) =>
  race !== null && (race.reported.status !== status || race.reported.assisted !== assisted);

/** What a game has to do as an entry in a race: report to it, and show its close. */
export class EntryDuties implements Duties<GameRecord> {
  readonly #races: Env["RACES"];
  readonly #room: RoomOfGame;
  readonly #audience: Audience;

  constructor(races: Env["RACES"], room: RoomOfGame, audience: Audience) {
    this.#races = races;
    this.#room = room;
    this.#audience = audience;
  }

  /** Call it straight after storing an event. The alarm repeats the report until it is confirmed. */
  afterChange(record: GameRecord): void {
    if (!hasNews(record)) return;
    this.#room.inBackground(this.#room.schedule.arm());
    this.#room.inBackground(this.#report(record));
  }

  neededUntil(record: GameRecord): number {
    return hasNews(record) ? Infinity : (record.race?.closesAt ?? 0);
  }

  nextDueAt(record: GameRecord): number {
    const watchedClose =
      isRaceOpen(record) && this.#room.sockets.all().length > 0 ? record.race!.closesAt : Infinity;
    if (!hasNews(record)) return watchedClose;
    // Each wait is as long as all those before it.
    const waited = Date.now() - this.#room.journal.touchedAt();
    return Math.min(
      watchedClose,
      Date.now() + Math.min(Math.max(waited, RETRY_MS.least), RETRY_MS.most),
    );
  }

  async perform(record: GameRecord): Promise<void> {
    if (isRaceClosed(record)) this.#audience.showGame(record);
    if (hasNews(record)) await this.#report(record);
  }

  async #report(record: GameRecord): Promise<void> {
    const { id, race, status, assisted } = record;
    if (race === null || status === "ready") return;
    const report = {
      status,
      assisted,
      elapsedMs: status === "playing" ? null : elapsedMsOf(record),
    };
    const answer = await ask(this.#races, race.id, (room) => room.report(id, report));
    // A race that has expired needs no more reports.
    if (!answer.ok && answer.refusal.code !== "not_found") return;
    this.#room.journal.append({ type: "reported", reported: { status, assisted } });
  }
}
