import { FORMAT, inCurrentFormat, type Migrations } from "./format";
import { JournalTable, type Row } from "./journal-table";

/** How one kind of room turns its stored events into plain data. */
export interface Folding<State, Event> {
  apply(state: State, event: Event): void;
  /**
   * For a room whose state stays small while its events pile up: rows are then found by this
   * version, and now and then carry a snapshot. Other rooms wake by reading every row.
   */
  versionOf?(state: State): number;
  /** For a state that is more than plain data. */
  toSnapshot?(state: State): unknown;
  fromSnapshot?(snapshot: unknown): State;
  migrations?: Migrations;
}

/** A row's id is version × STRIDE + how many rows came before, so a version needs no index. */
const STRIDE = 1_000_000;
const SNAPSHOT_AFTER = { rows: 32, characters: 32_000 };
const EVENTS_A_READ = 250;

interface Memory<State> {
  state: State;
  last: Pick<Row, "id" | "at">;
  sinceSnapshot: { rows: number; characters: number };
}

/** A room's stored facts, and the state that they fold into. One request is one row. */
export class Journal<State, Event> {
  readonly #table: JournalTable;
  readonly #folding: Folding<State, Event>;
  #memory: Memory<State> | null = null;

  constructor(storage: DurableObjectStorage, folding: Folding<State, Event>) {
    this.#table = new JournalTable(storage);
    this.#folding = folding;
  }

  /** Null where nothing was ever created, and then nothing is written either. */
  state(): State | null {
    return this.#memory || this.#table.exists() ? this.#recall().state : null;
  }

  /** The room as it was created, which may be readable where later rows are not. */
  firstState(): State {
    return this.#stateIn(this.#table.first());
  }

  /** The state already includes the event, which is stored for those who read the history. */
  begin(state: State, event: Event | null): void {
    const row = this.#rowAfter(null, state, event, this.#snapshotOf(state));
    this.#table.create(row);
    this.#memory = { state, last: row, sinceSnapshot: { rows: 0, characters: 0 } };
  }

  /** With no event, the row only notes that the room is still in use. */
  append(event: Event | null): void {
    const memory = this.#recall();
    // Memory is trusted again only once the write has succeeded.
    this.#memory = null;
    if (event) this.#folding.apply(memory.state, event);
    const row = this.#rowAfter(memory.last.id, memory.state, event, null);
    this.#note(memory, row);
    if (this.#isSnapshotDue(memory)) {
      row.snapshot = this.#snapshotOf(memory.state);
      memory.sinceSnapshot = { rows: 0, characters: 0 };
    }
    this.#table.insert(row);
    this.#memory = memory;
  }

  /** The events from the one that took the state past this version. */
  *eventsAfter(version: number): Generator<Event> {
    let rows = this.#table.events((version + 1) * STRIDE, EVENTS_A_READ);
    while (rows.length > 0) {
      for (const row of rows) yield this.#read(row).event as Event;
      rows = this.#table.events(rows.at(-1)!.id + 1, EVENTS_A_READ);
    }
  }

  rowCount(): number {
    return (this.#recall().last.id % STRIDE) + 1;
  }

  touchedAt(): number {
    return this.#recall().last.at;
  }

  drop(): void {
    this.forget();
    this.#table.drop();
  }

  forget(): void {
    this.#memory = null;
  }

  #recall(): Memory<State> {
    if (this.#memory) return this.#memory;
    const [first, ...later] = this.#rowsToWakeFrom() as [Row, ...Row[]];
    const state = this.#stateIn(first);
    const memory = { state, last: first, sinceSnapshot: { rows: 0, characters: 0 } };
    for (const row of later) {
      const { event } = this.#read({ ...row, snapshot: null });
      if (event) this.#folding.apply(state, event as Event);
      this.#note(memory, row);
    }
    return (this.#memory = memory);
  }

  /** A snapshot of an older format may lack what only the events before it tell. */
  #rowsToWakeFrom(): Row[] {
    const recent = this.#folding.versionOf ? this.#table.sinceLastSnapshot() : [];
    return (recent[0]?.format ?? 0) >= FORMAT ? recent : this.#table.all();
  }

  #stateIn(row: Row): State {
    const { snapshot } = this.#read(row);
    return this.#folding.fromSnapshot?.(snapshot) ?? (snapshot as State);
  }

  #read(row: Row) {
    return inCurrentFormat(row, this.#folding.migrations);
  }

  #snapshotOf(state: State): string {
    return JSON.stringify(this.#folding.toSnapshot?.(state) ?? state);
  }

  #rowAfter(
    lastId: number | null,
    state: State,
    event: Event | null,
    snapshot: string | null,
  ): Row {
    const place = lastId === null ? 0 : (lastId % STRIDE) + 1;
    const id = (this.#folding.versionOf?.(state) ?? 0) * STRIDE + place;
    return { id, format: FORMAT, at: Date.now(), event: event && JSON.stringify(event), snapshot };
  }

  #note(memory: Memory<State>, { id, at, event }: Row): void {
    memory.last = { id, at };
    memory.sinceSnapshot.rows++;
    memory.sinceSnapshot.characters += event?.length ?? 0;
  }

  #isSnapshotDue({ sinceSnapshot: { rows, characters } }: Memory<State>): boolean {
    if (!this.#folding.versionOf) return false;
    return rows >= SNAPSHOT_AFTER.rows || characters >= SNAPSHOT_AFTER.characters;
  }
}
