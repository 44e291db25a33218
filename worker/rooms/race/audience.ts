import type { RaceMessage } from "../../../core/contract/live";
import type { Race } from "../../../core/contract/types";
import { view } from "../../../core/engine/race/view";
import type { Sockets, Visitor } from "../shared/sockets";
import { Throttle } from "../shared/throttle";
import type { RaceRecord } from "./record";

const REST_MS = 300;

const viewOf = (record: RaceRecord, origin = "", sitePlayers = 0) =>
  view(record, { origin, now: Date.now() }, { after: 0, sitePlayers });

/** All but the counts, which a change on a later page changes too. */
const firstPageOf = (race: Race) => JSON.stringify({ ...race, entries: 0, practiceEntries: 0 });

/** Tells a race's sockets of changes, a few times a second at most. A first page is sent once. */
export class Audience {
  readonly #sockets: Sockets<Visitor, RaceMessage>;
  readonly #sitePlayersIn: (record: RaceRecord) => number;
  readonly #throttle: Throttle;
  /** The first page that every socket has. Undefined after waking, when it is the stored one. */
  #shown: string | undefined;

  constructor(
    sockets: Sockets<Visitor, RaceMessage>,
    current: () => RaceRecord | null,
    sitePlayersIn: (record: RaceRecord) => number,
  ) {
    this.#sitePlayersIn = sitePlayersIn;
    this.#sockets = sockets;
    this.#throttle = new Throttle(REST_MS, () => {
      const record = current();
      if (record) this.#tell(record);
    });
  }

  greet(record: RaceRecord, socket: WebSocket): void {
    if (this.#sockets.all().length === 1) this.#shown = undefined;
    else if (this.#shown !== undefined && this.#shown !== firstPageOf(viewOf(record)))
      this.#shown = "";
    this.#show(record, [socket]);
  }

  /** Makes the change, and has it told. */
  witness(record: RaceRecord, change: () => void): void {
    if (this.#sockets.all().length === 0) return change();
    this.#shown ??= firstPageOf(viewOf(record));
    change();
    this.#throttle.ask();
  }

  /** For the close, which time alone brings. */
  showAll(record: RaceRecord): void {
    this.#shown = firstPageOf(viewOf(record));
    this.#show(record, this.#sockets.all());
  }

  #tell(record: RaceRecord): void {
    const race = viewOf(record);
    if (firstPageOf(race) !== this.#shown) return this.showAll(record);
    const { entries, practiceEntries } = race;
    if (race.next !== null)
      this.#sockets.send(this.#sockets.all(), { type: "later", entries, practiceEntries });
  }

  #show(record: RaceRecord, to: readonly WebSocket[]): void {
    const sitePlayers = this.#sitePlayersIn(record);
    this.#sockets.sendWithLinks(to, (origin) => ({
      type: "race",
      race: viewOf(record, origin, sitePlayers),
    }));
  }
}
