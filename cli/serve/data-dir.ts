import { once } from "node:events";
import { access, constants, mkdir, readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { Failure, messageOf } from "../failure";

/** The server that last used a data folder. */
interface Tenant {
  pid: number;
  host: string;
  port: number;
}

const noteIn = (dataDir: string) => join(dataDir, "server.json");

/** Two servers on one folder would each overwrite what the other stores. */
export async function prepareDataDir(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new Failure(`Games cannot be kept in ${dataDir}: ${messageOf(error)}`);
  }
  const tenant = await runningTenant(dataDir).catch(() => undefined);
  if (tenant) {
    throw new Failure(
      `The server on port ${tenant.port} (process ${tenant.pid}) is using ${dataDir}. ` +
        "Stop it, or choose another folder with --data-dir or DATA_DIR.",
    );
  }
}

export const occupyDataDir = (dataDir: string, host: string, port: number): Promise<void> =>
  writeFile(noteIn(dataDir), JSON.stringify({ pid: process.pid, host, port } satisfies Tenant));

/** Rejects unless both the process and its port live: a crash leaves the note, and ids are reused. */
async function runningTenant(dataDir: string): Promise<Tenant> {
  const tenant: Tenant = JSON.parse(await readFile(noteIn(dataDir), "utf8"));
  process.kill(tenant.pid, 0);
  const socket = connect(tenant.port, tenant.host);
  await once(socket, "connect", { signal: AbortSignal.timeout(2000) }).finally(() =>
    socket.destroy(),
  );
  return tenant;
}
