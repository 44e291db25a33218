import { livePathOf } from "../../../core/client/client";
import type { RaceMessage } from "../../../core/contract/live";
import type { Race, Standing } from "../../../core/contract/types";
import { api, device } from "../../browser";
import { forgetContest } from "../../contests/joined";
import { Follower, type Connection } from "../../sync/follower";
import { type Signal, signal } from "@preact/signals";
import { notifyProblem } from "../../ui/notices";

export interface Watched {
  /** With the first page of the standings. */
  race: Race;
  /** The page on show. */
  page: Pick<Race, "standings" | "next"> & { after: number };
  /** The standing of the entry that is followed, on whatever page it is. */
  own: Standing | null;
  connection: Connection;
}

/** In a crowded race the standings change all the time, and one's own need not follow each change. */
const OWN_REST_MS = 3000;

const pageOf = ({ standings, next }: Race, after: number) => ({ standings, next, after });

/** A race as its socket tells of it. The socket carries the first page; a later one is read anew at each change. */
export class RaceWatch {
  readonly watched: Signal<Watched>;
  readonly #follower: Follower<RaceMessage>;
  #after = 0;
  #entry: number | undefined;
  #ownRest: "none" | "resting" | "due" = "none";
  #isReading = false;
  #isStale = false;

  constructor(race: Race) {
    this.watched = signal<Watched>({
      race,
      page: pageOf(race, 0),
      own: null,
      connection: "connecting",
    });
    this.#follower = new Follower<RaceMessage>(device, livePathOf("races", race.id), {
      onMessage: (message) => this.#receive(message),
      poll: () => this.#read(),
    });
    this.#follower.connection.subscribe((connection) => {
      this.#change({ connection });
      if (connection === "gone") void forgetContest(race.id);
    });
  }

  turnTo(after: number): void {
    this.#after = after;
    void this.#readPage();
  }

  /** Call it also when the entry's game has ended, of which only a socket would tell at once. */
  follow(entry: number): void {
    this.#entry = entry;
    const { connection } = this.watched.value;
    if (connection === "polling" || connection === "offline") void this.refresh();
    else void this.#findOwn();
  }

  #receive(message: RaceMessage): void {
    if (message.type === "race") this.#take(message.race);
    if (message.type !== "later") return;
    const { entries, practiceEntries } = message;
    this.#take({ ...this.watched.value.race, entries, practiceEntries });
  }

  #take(race: Race): void {
    this.#change({ race });
    void this.#readPage();
    void this.#findOwn();
  }

  async #findOwn(): Promise<void> {
    const { id, standings, next } = this.watched.value.race;
    const own = standings.find(({ entry }) => entry === this.#entry);
    if (own) return this.#change({ own });
    // With all the standings on one page, an entry that is missing has been removed.
    if (this.#entry === undefined || next === null) return this.#change({ own: null });
    if (this.#ownRest !== "none") return void (this.#ownRest = "due");
    this.#ownRest = "resting";
    const answer = await api.readRace({ id }, 0, this.#entry);
    if (answer.ok) this.#change({ own: answer.value.own });
    setTimeout(() => {
      const isDue = this.#ownRest === "due";
      this.#ownRest = "none";
      if (isDue) void this.#findOwn();
    }, OWN_REST_MS);
  }

  refresh(): Promise<boolean> {
    return this.#follower.refresh();
  }

  async #read() {
    const answer = await api.readRace(this.watched.value.race);
    if (answer.ok) this.#take(answer.value);
    return answer;
  }

  /** One request at a time, however fast the changes come. */
  async #readPage(): Promise<void> {
    const { race, page } = this.watched.value;
    const after = this.#after;
    if (after === 0) return this.#change({ page: pageOf(race, 0) });
    this.#isStale = this.#isReading;
    if (this.#isReading) return;
    this.#isReading = true;
    const answer = await api.readRace(race, after);
    this.#isReading = false;
    // Removals may have emptied the last page.
    if (answer.ok && answer.value.standings.length === 0) return this.turnTo(0);
    if (after === this.#after) {
      if (answer.ok) this.#change({ page: pageOf(answer.value, after) });
      else if (after !== page.after) notifyProblem(answer.refusal);
    }
    if (this.#isStale) await this.#readPage();
  }

  #change(change: Partial<Watched>): void {
    this.watched.value = { ...this.watched.value, ...change };
  }
}
