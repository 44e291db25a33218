import { Outage } from "./faults";
import type { Row } from "./journal-table";

/** The version of what rooms store. docs/storage.md says how to raise it. */
export const FORMAT = 3;

/** Turns what one format stored into what the next one does. */
export interface Migration {
  event(event: unknown): unknown;
  /** It is given the event of the same row, as that was stored. */
  snapshot(snapshot: unknown, event: unknown): unknown;
}

/** By the format that each reads. A kind of room has none where its shapes did not change. */
export type Migrations = Readonly<Record<number, Migration>>;

/** Every stored row is read through here. */
export function inCurrentFormat(row: Row, migrations: Migrations = {}) {
  // It happens after a rollback. The release that wrote the row can still open it.
  if (row.format > FORMAT)
    throw new Outage(`The stored format is ${row.format}, and this release reads up to ${FORMAT}.`);
  let event: unknown = row.event && JSON.parse(row.event);
  let snapshot: unknown = row.snapshot && JSON.parse(row.snapshot);
  for (let format = row.format; format < FORMAT; format++) {
    const migration = migrations[format];
    if (migration && snapshot) snapshot = migration.snapshot(snapshot, event);
    if (migration && event) event = migration.event(event);
  }
  return { event, snapshot };
}
