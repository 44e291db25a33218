// A group's tables and settled weeks, a row each, so that a read costs the same in any year.
// They are stored as they are: see docs/storage.md before changing one.
import type { Archive, Try, WeekScore } from "../../../core/engine/group/state";
import { stored } from "../shared/faults";

const TABLE = "table/";
const WEEK = "week/";

export class StoredArchive implements Archive {
  readonly #rows: SyncKvStorage;

  constructor(storage: DurableObjectStorage) {
    this.#rows = storage.kv;
  }

  triesAt(raceId: string): readonly Try[] {
    return stored(() => this.#rows.get<Try[]>(TABLE + raceId)) ?? [];
  }

  keepTries(raceId: string, tries: readonly Try[]): void {
    stored(() => this.#rows.put(TABLE + raceId, tries));
  }

  settledWeek(monday: string): readonly WeekScore[] | undefined {
    return stored(() => this.#rows.get<WeekScore[]>(WEEK + monday));
  }

  keepWeek(monday: string, scores: readonly WeekScore[]): void {
    stored(() => this.#rows.put(WEEK + monday, scores));
  }

  /** A settled week keeps the bare number, so that nobody else's rank in it changes. */
  dropTriesOf(gone: number): void {
    const tables = stored(() => [...this.#rows.list<Try[]>({ prefix: TABLE })]);
    for (const [name, tries] of tables) {
      const others = tries.filter(({ member }) => member !== gone);
      if (others.length < tries.length) this.keepTries(name.slice(TABLE.length), others);
    }
  }
}
