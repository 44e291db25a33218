import { Database } from "../store/database";
import { hasFormat2 } from "../store/format-2/leftovers";
import { GameStore } from "../store/games";
import { Ledger } from "../store/ledger";
import { makeRoom } from "../store/make-room";
import { Network } from "./network";
import type { Platform } from "./platform";

/** One page's storage and network, wired together. */
export class Device {
  readonly platform: Platform;
  readonly database: Database;
  readonly ledger: Ledger;
  readonly games: GameStore;
  readonly network: Network;
  /** The games on this page's screen, which report for themselves. */
  readonly onScreen = new Set<string>();
  /** Resolves once the ledger is read, to whether there is any storage. */
  readonly ready: Promise<boolean>;
  #sending = Promise.resolve();

  constructor(platform: Platform) {
    const { clock, events } = platform;
    const database = new Database(platform.indexedDB);
    this.platform = platform;
    this.database = database;
    this.ledger = new Ledger(database, clock.wall, platform.openChannel("edgesweeper.ledger"));
    this.games = new GameStore(database);
    this.network = new Network(platform);
    database.makeRoom = () => makeRoom(this.games, this.ledger.facts, clock.wall());
    this.ready = this.#load();
    // A page that comes back from the browser's history heard nothing from the other tabs.
    events.addEventListener("pageshow", (event) => {
      if ((event as PageTransitionEvent).persisted) void this.ledger.load();
    });
  }

  /** Brings the server what earlier pages left undone. Resolves once it has answered for everything. */
  sendOutbox(): Promise<void> {
    const send = async () => {
      await this.ready;
      const errands = await this.games.errands();
      if (errands.length > 0) await (await import("./outbox")).runErrands(this, errands);
    };
    return (this.#sending = this.#sending.then(send).catch(() => {}));
  }

  async #load(): Promise<boolean> {
    const [hasStorage, isOld] = await Promise.all([this.ledger.load(), hasFormat2(this.platform)]);
    // What could not be moved stays where it is, for the next page to try.
    if (isOld)
      await import("../store/format-2/migrate")
        .then(({ migrate }) => migrate(this.platform, this, this.platform.clock.wall()))
        .catch(() => {});
    return hasStorage;
  }
}
