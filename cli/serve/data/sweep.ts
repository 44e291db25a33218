// workerd leaves an empty database for every id that was asked for, and for every deleted room.
import { existsSync, linkSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, messageOf } from "../../failure";
import { isEmpty, removeDatabase } from "./snapshot";
import { logOf } from "./sqlite";
import { EMPTY_BYTES, isRoomFile, kindsIn } from "./workerd-files";

const ASIDE = ".swept";
/** For a moment, a file that is being made or emptied looks like one that nobody uses. */
const SETTLED_MS = 10_000;
const FILES_AT_ONCE = 100;
const LEAST_PAUSE_MS = 5000;
/** A large folder is swept less often, so that sweeping takes a twentieth of the time at most. */
const PAUSE_A_SWEEP = 20;

/** An open database has a log; `Room.erase` sees to it that one just emptied has too. */
const isUnused = (path: string, storedAt = path) => !existsSync(logOf(path)) && isEmpty(storedAt);

/** Deletes a file that was set aside, unless workerd had opened it just before. */
function settle(path: string): void {
  try {
    if (!isUnused(path, path + ASIDE)) linkSync(path + ASIDE, path);
  } catch (error) {
    // Then workerd came just after, and has made a new one.
    if (codeOf(error) !== "EEXIST") throw error;
  }
  rmSync(path + ASIDE);
}

/** Before workerd starts: clears what the last run left of rooms that held nothing. */
export function sweepLeftovers(dataDir: string): void {
  for (const { folder } of kindsIn(dataDir)) {
    const names = readdirSync(folder);
    const roomsWith = (ending: string) =>
      names
        .filter((name) => name.endsWith(ending) && isRoomFile(name.slice(0, -ending.length)))
        .map((name) => join(folder, name.slice(0, -ending.length)));
    roomsWith(ASIDE).forEach(settle);
    roomsWith(logOf("")).filter(isEmpty).forEach(removeDatabase);
  }
}

/** `caughtUp` resolves once workerd has finished whatever it was doing when that was called. */
export async function sweep(
  dataDir: string,
  caughtUp: () => Promise<unknown>,
  writtenBefore = Date.now() - SETTLED_MS,
): Promise<void> {
  for (const { folder } of kindsIn(dataDir)) {
    const paths = (await readdir(folder)).filter(isRoomFile).map((name) => join(folder, name));
    while (paths.length > 0) {
      const aside = [];
      for (const path of paths.splice(-FILES_AT_ONCE)) {
        const stats = await stat(path).catch(() => null);
        if (!stats || stats.size > EMPTY_BYTES || !isUnused(path)) continue;
        // Its age is asked last, since it may have been emptied only just now.
        if ((statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity) >= writtenBefore)
          continue;
        renameSync(path, path + ASIDE);
        aside.push(path);
      }
      if (aside.length > 0) await caughtUp();
      aside.forEach(settle);
    }
  }
}

export async function keepSweeping(
  dataDir: string,
  caughtUp: () => Promise<unknown>,
  log: (line: string) => void,
): Promise<never> {
  for (let pause = LEAST_PAUSE_MS; ;) {
    await sleep(pause, null, { ref: false });
    const began = performance.now();
    await sweep(dataDir, caughtUp).catch((error) =>
      log(`Empty files could not be cleared away: ${messageOf(error)}`),
    );
    pause = Math.max(LEAST_PAUSE_MS, PAUSE_A_SWEEP * (performance.now() - began));
  }
}
