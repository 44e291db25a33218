import { once } from "node:events";
import { rmSync, statSync } from "node:fs";
import { connect, createServer } from "node:net";
import { codeOf, Failure } from "../../failure";

const PATIENCE_MS = 2000;

/** Named after the folder itself, so that any path to it finds the lock, and a copy has its own. */
function addressOf(dataDir: string): string {
  const { dev, ino } = statSync(dataDir, { bigint: true });
  const name = `edgesweeper-${dev}-${ino}`;
  // Node versions differ in how they pad a short name, so it fills the whole address.
  if (process.platform === "linux") return `\0${name}`.padEnd(108, "-");
  return process.platform === "win32" ? `\\\\.\\pipe\\${name}` : `/tmp/${name}.sock`;
}

/** Who has the lock, or null for a socket file that a crash has left. */
async function holderOf(address: string): Promise<string | null> {
  const socket = connect(address);
  try {
    const [said] = await once(socket, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
    return String(said);
  } catch (error) {
    return codeOf(error) === "ECONNREFUSED" ? null : "Another server";
  } finally {
    socket.destroy();
  }
}

/**
 * Two servers on one folder would each overwrite what the other stores. The lock is a listening
 * socket, which only one process can have, and which the system takes back however it ends.
 */
export async function lockDataDir(dataDir: string, port: number): Promise<void> {
  const address = addressOf(dataDir);
  const lock = createServer((socket) =>
    socket.on("error", () => {}).end(`The server on port ${port} (process ${process.pid})`),
  ).unref();
  try {
    await once(lock.listen(address), "listening");
  } catch (error) {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    const holder = await holderOf(address);
    if (holder !== null) {
      throw new Failure(
        `${holder} is using ${dataDir}. Stop it, or choose another folder with --data-dir or DATA_DIR.`,
      );
    }
    if (address.startsWith("/")) rmSync(address, { force: true });
    await once(lock.listen(address), "listening");
  }
}
