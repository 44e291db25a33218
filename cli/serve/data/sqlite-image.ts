// Node 20 has no SQLite, so this follows https://www.sqlite.org/fileformat2.html.
import { readFileSync, statSync } from "node:fs";
import { codeOf } from "../../failure";

const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const LOG_MAGIC = { littleEndian: 0x377f0682, bigEndian: 0x377f0683 };
const MOST_TRIES = 100;

export const logOf = (path: string): string => `${path}-wal`;
/** The files that SQLite keeps beside a database while it is open, and leaves in a crash. */
export const companionsOf = (path: string): string[] => [logOf(path), `${path}-shm`];

function bytesOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}

/** The log's running checksum. Each call adds some bytes, and tells whether the sums then match. */
function checksumOf(log: Buffer): (bytes: Buffer, storedAt: number) => boolean {
  const isBig = log.readUInt32BE(0) === LOG_MAGIC.bigEndian;
  let [first, second] = [0, 0];
  return (bytes, storedAt) => {
    const word = (at: number) => (isBig ? bytes.readUInt32BE(at) : bytes.readUInt32LE(at));
    for (let at = 0; at < bytes.length; at += 8) {
      first = (first + word(at) + second) >>> 0;
      second = (second + word(at + 4) + first) >>> 0;
    }
    return first === log.readUInt32BE(storedAt) && second === log.readUInt32BE(storedAt + 4);
  };
}

/** The database as the last whole transaction in its write-ahead log left it. */
function withLog(database: Buffer, log: Buffer): Buffer {
  if (log.length < LOG_HEADER_BYTES) return database;
  const adds = checksumOf(log);
  if (!adds(log.subarray(0, 24), 24)) return database;
  const pageBytes = log.readUInt32BE(8);
  const frameBytes = FRAME_HEADER_BYTES + pageBytes;
  const frames: { number: number; page: Buffer }[] = [];
  let committed = { frames: 0, bytes: database.length };
  for (let at = LOG_HEADER_BYTES; at + frameBytes <= log.length; at += frameBytes) {
    const page = log.subarray(at + FRAME_HEADER_BYTES, at + frameBytes);
    const hasSalt = log.subarray(at + 8, at + 16).equals(log.subarray(16, 24));
    if (!hasSalt || !adds(Buffer.concat([log.subarray(at, at + 8), page]), at + 16)) break;
    frames.push({ number: log.readUInt32BE(at), page });
    const pages = log.readUInt32BE(at + 4);
    if (pages > 0) committed = { frames: frames.length, bytes: pages * pageBytes };
  }
  const image = Buffer.concat([database], committed.bytes);
  for (const { number, page } of frames.slice(0, committed.frames)) {
    page.copy(image, (number - 1) * pageBytes);
  }
  return image;
}

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.size} ${stats?.mtimeMs}`;
}

/**
 * A database and its log as the bytes of one file, even while workerd writes to it. Whatever
 * reaches the database is in the log too, unless the log was begun anew: then it is read again.
 */
export function imageOf(path: string): Buffer {
  const headerOf = (log: Buffer) => log.subarray(0, LOG_HEADER_BYTES);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const [stamp, header] = [stampOf(path), headerOf(bytesOf(logOf(path)))];
    const [database, log] = [bytesOf(path), bytesOf(logOf(path))];
    const isSameLog = header.equals(headerOf(log)) && header.equals(headerOf(bytesOf(logOf(path))));
    if (isSameLog && stamp === stampOf(path)) return withLog(database, log);
  }
  throw new Error(`${path} changes too fast to be read`);
}
