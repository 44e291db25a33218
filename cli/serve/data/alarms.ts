import { Failure } from "../../failure";
import { inspect, isDamaged, sizeOf } from "./snapshot";
import { withWriting } from "./sqlite";
import { type Alarm, alarmsIn, kindsIn, moveAlarms } from "./workerd-files";

/** A file never shrinks by itself. One past this size is compacted once no alarm is left in it. */
const ROOMY_BYTES = 64 * 1024;

export interface Pacing {
  overdue: number;
  /** Files of an unknown layout, which were left as they are. */
  unknown: string[];
}

function readAlarms(path: string): Alarm[] | null {
  if (!isDamaged(path)) return inspect(path, alarmsIn);
  throw new Failure(
    `${path} is damaged. It holds no game, only when each expires. ` +
      "Restore it from a backup, or delete it and keep those games for good.",
  );
}

/**
 * workerd rings every overdue alarm the moment it starts, so they are spread out beforehand, and
 * counted. The latest go first: a race that has just closed matters more than an old expiry.
 */
export function paceOverdueAlarms(dataDir: string, aSecond: number, now = Date.now()): Pacing {
  const files = kindsIn(dataDir).map(({ alarms: path }) => ({ path, alarms: readAlarms(path) }));
  const overdue = files
    .flatMap(({ path, alarms }) => (alarms ?? []).map((alarm) => ({ ...alarm, path })))
    .filter(({ at }) => at <= now)
    .sort((one, other) => other.at - one.at)
    .map((alarm, place) => ({ ...alarm, at: now + Math.round((place * 1000) / aSecond) }));
  for (const { path, alarms } of files) {
    const own = overdue
      .filter((alarm) => alarm.path === path)
      .map(({ room, at }) => ({ room, at }));
    if (own.length > 0) withWriting(path, (sql) => moveAlarms(sql, own));
    if (alarms?.length === 0 && sizeOf(path) > ROOMY_BYTES)
      withWriting(path, (sql) => sql.run("VACUUM file"));
  }
  const unknown = files.filter(({ alarms }) => alarms === null).map(({ path }) => path);
  return { overdue: overdue.length, unknown };
}
