import { DurableObject } from "cloudflare:workers";
import {
  type Exchange,
  type Exchanged,
  LEDGER,
  type PackedGame,
  type Parting,
} from "../../../core/contract/ledger";
import { andThen, ok, refused, type Result } from "../../../core/contract/result";
import * as requests from "../../../core/contract/schemas/ledger";
import type { Fact } from "../../../core/player/facts";
import { ledgerIdOf } from "../../../core/random/tokens";
import type { Env } from "../env";
import { guarded, refusalFor } from "../shared/faults";
import { Journal } from "../shared/journal";
import { parseBody } from "../shared/parse-body";
import { type Caller, notFound } from "../shared/room";
import { Schedule, type Tasks } from "../shared/schedule";
import { hashOf, MISSING_KEY, WRONG_KEY } from "../shared/tokens";
import { apply, type KeyedDevice, type LedgerEvent, type LedgerRecord } from "./record";
import { LedgerTables } from "./tables";

const DAY_MS = 24 * 60 * 60 * 1000;
/** A visit with nothing new is stored only after this long with no other use. */
const VISIT_EVERY_MS = 30 * DAY_MS;

type Answer<Value> = Result<Value | { parting: Parting }>;

/** One player's facts, for their devices alone. */
export class LedgerRoom extends DurableObject<Env> {
  readonly #journal = new Journal<LedgerRecord, LedgerEvent>(this.ctx.storage, { apply });
  readonly #tables = new LedgerTables(this.ctx.storage);
  readonly #tasks: Tasks<LedgerRecord> = {
    neededUntil: ({ isDeleted }) =>
      isDeleted ? Infinity : this.#usedAt() + VISIT_EVERY_MS + LEDGER.keptDays * DAY_MS,
    nextDueAt: () => Infinity,
    perform() {},
  };
  readonly #schedule = new Schedule<LedgerRecord>(
    this.ctx.storage,
    this.env,
    {
      state: () => this.#journal.state(),
      touchedAt: () => this.#usedAt(),
      erase: () => this.#erase(),
      windUp: async () => {},
    },
    () => this.#tasks,
  );

  /** Makes it, unless it is there. Its id follows from its first device's key, so nobody else can. */
  open(caller: Caller, id: string, label: string): Answer<null> {
    const made = guarded("a ledger", () => {
      const { key } = caller;
      if (this.#journal.state() !== null || key === null || ledgerIdOf(key) !== id) return ok(null);
      const first = { number: 1, keyHash: hashOf(key), label, linkedAt: Date.now() };
      this.ctx.storage.transactionSync(() => {
        this.#tables.create();
        this.#journal.begin({ devices: [first], cutOff: [], isDeleted: false }, null);
      });
      return ok(null);
    });
    return andThen(made, () => this.#enter(caller, () => ok(null)));
  }

  exchange(caller: Caller, body: Exchange | ArrayBuffer): Answer<Exchanged> {
    return this.#enter(caller, (record, device) => {
      const read = body instanceof ArrayBuffer ? parseBody(requests.exchange, body) : ok(body);
      return andThen(read, (exchange: Exchange) =>
        ok(this.ctx.storage.transactionSync(() => this.#exchange(record, device, exchange))),
      );
    });
  }

  game(caller: Caller, id: string): Answer<PackedGame> {
    return this.#enter(caller, () => {
      const game = this.#tables.game(id);
      return game ? ok(game) : notFound("game");
    });
  }

  /** Answers null to a device of this ledger. */
  admit(caller: Caller): Answer<null> {
    return this.#enter(caller, () => ok(null));
  }

  link(caller: Caller, keyHash: string, label: string): Answer<null> {
    return this.#enter(caller, ({ devices, cutOff }) => {
      if (devices.some((device) => device.keyHash === keyHash)) return ok(null);
      if (devices.length >= LEDGER.mostDevices)
        return refused("limit_reached", `A ledger has at most ${LEDGER.mostDevices} devices.`);
      const number = devices.length + cutOff.length + 1;
      this.#journal.append({
        type: "linked",
        device: { number, keyHash, label, linkedAt: Date.now() },
      });
      return ok(null);
    });
  }

  cutOff(caller: Caller, number: number): Answer<null> {
    return this.#enter(caller, ({ devices }) => {
      const device = devices.find((each) => each.number === number);
      if (device) this.#journal.append({ type: "cutOff", keyHash: device.keyHash });
      return ok(null);
    });
  }

  remove(caller: Caller): Answer<null> {
    return this.#enter(caller, () => {
      try {
        this.ctx.storage.transactionSync(() => {
          this.#tables.drop();
          this.#journal.drop();
          this.#journal.begin({ devices: [], cutOff: [], isDeleted: true }, null);
        });
      } finally {
        this.#journal.forget();
      }
      return ok(null);
    });
  }

  override alarm(): Promise<void> {
    return this.#schedule.ring();
  }

  #enter<Value>(
    { key }: Caller,
    work: (record: LedgerRecord, device: KeyedDevice) => Result<Value>,
  ): Answer<Value> {
    return guarded("a ledger", (): Answer<Value> => {
      const record = this.#journal.state();
      if (key === null) return MISSING_KEY;
      if (record === null) return notFound("ledger");
      if (record.isDeleted) return ok({ parting: "deleted" });
      const keyHash = hashOf(key);
      if (record.cutOff.includes(keyHash)) return ok({ parting: "cutOff" });
      const device = record.devices.find((each) => each.keyHash === keyHash);
      if (!device) return WRONG_KEY;
      this.#stayAlive();
      return work(record, device);
    });
  }

  /** What the device lacks is read first, so that it is not sent back what it has just brought. */
  #exchange({ devices }: LedgerRecord, device: KeyedDevice, exchange: Exchange): Exchanged {
    const { after, from, facts, games, drop } = exchange;
    const lacking = this.#tables.factsAfter(after, from);
    const hasRoom = facts.length === 0 || this.#tables.add(facts as Fact[]);
    this.#tables.keepGames(games, drop);
    const { head, count } = this.#tables.totals();
    return {
      ...lacking,
      head,
      count,
      isFull: !hasRoom,
      games: this.#tables.versions(),
      devices: devices.map(({ number, label, linkedAt }) => ({ number, label, linkedAt })),
      you: device.number,
    };
  }

  #usedAt(): number {
    const isDeleted = this.#journal.state()?.isDeleted;
    return Math.max(this.#journal.touchedAt(), isDeleted ? 0 : this.#tables.totals().head);
  }

  #stayAlive(): void {
    // A visit that cannot be stored is logged, and the read that it came with still succeeds.
    guarded("a ledger", () => {
      if (Date.now() - this.#usedAt() > VISIT_EVERY_MS) this.#journal.append(null);
      return ok(null);
    });
    this.ctx.waitUntil(this.#schedule.check().catch((error) => refusalFor(error, "a ledger")));
  }

  async #erase(): Promise<void> {
    await this.ctx.storage.deleteAll();
    this.#journal.forget();
    // Reading reopens SQLite's log, by which `edgesweeper serve` knows that the file is in use.
    this.#journal.state();
  }
}
