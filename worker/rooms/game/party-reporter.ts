import { type Progress, progressOf, type Share } from "../../../core/engine/game/contest";
import type { Env } from "../env";
import { ask } from "../shared/ask";
import { Throttle } from "../shared/throttle";
import { type GameRecord, nowIn } from "./record";
import type { RoomOfGame } from "./room";

export interface RoundReport extends Progress {
  /** On a shared board: what each key has done. */
  shares: Record<string, Share>;
}

export const roundReportOf = (record: GameRecord): RoundReport => ({
  ...progressOf(record.state, nowIn(record)),
  ...(record.isLate && { status: "expired" }),
  shares: record.shares ?? {},
});

/** With the party's own rest between messages, it leaves a third of a second for the lines. */
const REST_MS = 350;
const RETRY = { afterMs: 1000, times: 5 };

/** Tells the party of progress. Nothing of it is stored: a party that has missed some asks. */
export class PartyReporter {
  readonly #env: Env;
  readonly #room: RoomOfGame;
  readonly #throttle = new Throttle(REST_MS, () => this.#room.inBackground(this.#report()));

  constructor(env: Env, room: RoomOfGame) {
    this.#env = env;
    this.#room = room;
  }

  noteProgress({ state }: GameRecord): void {
    if (state.game.status() === "playing") this.#throttle.ask();
    else this.#throttle.now();
  }

  async #report(triesLeft = RETRY.times): Promise<void> {
    const record = this.#room.journal.state();
    const race = record?.state.race;
    if (!race) return;
    const [{ id }, report] = [record.state, roundReportOf(record)];
    const answer = await ask(this.#env.PARTIES, race.id, (room) => room.report(id, report));
    if (answer.ok || answer.refusal.code !== "unavailable" || triesLeft === 0) return;
    await scheduler.wait(RETRY.afterMs);
    const isLatest = this.#room.journal.state()?.state.version === report.version;
    if (isLatest) await this.#report(triesLeft - 1);
  }
}
