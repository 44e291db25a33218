import { Outage } from "./faults";
import type { Row } from "./journal-table";

/** The version of what rooms store. docs/storage.md says how to raise it. */
export const FORMAT = 1;

/** Every stored row is read through here. */
export function inCurrentFormat(row: Row): Row {
  if (row.format <= FORMAT) return row;
  // It happens after a rollback. The release that wrote the row can still open it.
  throw new Outage(`The stored format is ${row.format}, and this release reads up to ${FORMAT}.`);
}
