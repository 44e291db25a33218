import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, messageOf } from "../../failure";
import { copySite } from "../runtime/release";
import { paceOverdueAlarms, type Pacing } from "./alarms";
import { lockDataDir } from "./lock";
import { SITE_FOLDER, UNFINISHED } from "./own-files";
import { loadSqlite } from "./sqlite";
import { sweepLeftovers } from "./sweep";

/** More than workerd writes as it starts, where it would tell of a full disk with a stack trace. */
const LEAST_FREE_BYTES = 512 * 1024;

function tryWriting(dataDir: string): void {
  const path = join(dataDir, "trial");
  try {
    writeFileSync(path, Buffer.alloc(LEAST_FREE_BYTES));
  } finally {
    rmSync(path, { force: true });
  }
}

interface Preparation {
  port: number;
  alarmsASecond: number;
  publicUrl: string | undefined;
}

/** Takes a data folder for this process, readies it for workerd, and counts the rooms overdue. */
export async function prepareDataDir(
  dataDir: string,
  { port, alarmsASecond, publicUrl }: Preparation,
): Promise<Pacing> {
  try {
    mkdirSync(dataDir, { recursive: true });
    if (existsSync(join(dataDir, UNFINISHED))) {
      throw new Failure(`${dataDir} is a backup that was not finished, so games are missing.`);
    }
    await lockDataDir(dataDir, port);
    // Now, since an update may replace the module under a running server.
    loadSqlite();
    sweepLeftovers(dataDir);
    copySite(join(dataDir, SITE_FOLDER), publicUrl);
    tryWriting(dataDir);
    return paceOverdueAlarms(dataDir, alarmsASecond);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(`Games cannot be kept in ${dataDir}: ${messageOf(error)}`);
  }
}
