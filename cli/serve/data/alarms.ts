import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../failure";
import { ALARMS, kindFoldersOf } from "./layout";
import { companionsOf, imageOf } from "./sqlite-image";
import { isDamaged, rowsOf } from "./sqlite-pages";

const nanoseconds = (milliseconds: number) => BigInt(Math.round(milliseconds)) * 1_000_000n;
const timeIn = (column: Buffer) => column.readBigInt64BE();

function readAlarms(path: string): { path: string; image: Buffer; times: Buffer[] } {
  const image = imageOf(path);
  if (isDamaged(image)) {
    throw new Failure(
      `${path} is damaged. It holds no game, only when each expires. ` +
        "Restore it from a backup, or delete it and keep those games for good.",
    );
  }
  const times = rowsOf(image, "_cf_ALARM").flatMap(([, time]) => (time?.length === 8 ? time : []));
  return { path, image, times };
}

/** A crash between the steps leaves the old log, which only brings some old times back. */
function replace(path: string, image: Buffer | null): void {
  if (image) {
    writeFileSync(`${path}.new`, image, { flush: true });
    renameSync(`${path}.new`, path);
  }
  for (const file of [...companionsOf(path), ...(image ? [] : [path])]) {
    rmSync(file, { force: true });
  }
}

/**
 * workerd rings every overdue alarm the moment it starts, so they are spread out beforehand, and
 * counted. The latest go first: a race that has just closed matters more than an old expiry.
 */
export function paceOverdueAlarms(dataDir: string, aSecond: number, now = Date.now()): number {
  const files = kindFoldersOf(dataDir).map((folder) => readAlarms(join(folder, ALARMS)));
  const present = nanoseconds(now);
  const overdue = files
    .flatMap(({ times }) => times)
    .filter((time) => timeIn(time) <= present)
    .sort((one, other) => other.compare(one));
  for (const [place, time] of overdue.entries()) {
    time.writeBigInt64BE(nanoseconds(now + (place * 1000) / aSecond));
  }
  for (const { path, image, times } of files) {
    // A file never shrinks, but one with no alarm left can go.
    if (times.length === 0) replace(path, null);
    else if (overdue.length > 0) replace(path, image);
  }
  return overdue.length;
}
