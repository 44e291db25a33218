// Reads just enough of a database's pages: https://www.sqlite.org/fileformat2.html.

const MAGIC = "SQLite format 3\0";
const FILE_HEADER_BYTES = 100;
const PAGE = { indexBranch: 2, tableBranch: 5, indexLeaf: 10, tableLeaf: 13 };
const PAGE_KINDS = new Set<unknown>(Object.values(PAGE));

/** The size of a database with no table, which is one page. */
export const EMPTY_BYTES = 4096;

const pageBytesOf = (image: Buffer) => image.readUInt16BE(16);

function hasWholeHeader(image: Buffer): boolean {
  if (image.length < FILE_HEADER_BYTES) return false;
  const isSqlite = image.toString("latin1", 0, MAGIC.length) === MAGIC;
  return isSqlite && image.length === image.readUInt32BE(28) * pageBytesOf(image);
}

export const isEmpty = (image: Buffer): boolean =>
  image.length === 0 || (hasWholeHeader(image) && image.length === pageBytesOf(image));

/** The cells of the tree that starts on a page, each from its length on. Damage throws. */
function* cellsOf(image: Buffer, root: number): Generator<Buffer> {
  const pageBytes = pageBytesOf(image);
  const numbers = [root];
  for (const number of numbers) {
    const page = image.subarray((number - 1) * pageBytes, number * pageBytes);
    const header = page.subarray(number === 1 ? FILE_HEADER_BYTES : 0);
    const kind = header[0];
    if (!PAGE_KINDS.has(kind) || numbers.length * pageBytes > image.length) {
      throw new RangeError(`page ${number} is damaged`);
    }
    const isBranch = kind === PAGE.indexBranch || kind === PAGE.tableBranch;
    if (isBranch) numbers.push(header.readUInt32BE(8));
    for (let index = 0; index < header.readUInt16BE(3); index++) {
      const cell = page.subarray(header.readUInt16BE((isBranch ? 12 : 8) + 2 * index));
      if (isBranch) numbers.push(cell.readUInt32BE(0));
      if (kind !== PAGE.tableBranch) yield cell.subarray(isBranch ? 4 : 0);
    }
  }
}

/** Reads a number of varying length, and gives what follows it too. */
function numberFrom(bytes: Buffer): [number, Buffer] {
  let value = 0;
  for (let at = 0; ; at++) {
    const byte = bytes.readUInt8(at);
    value = value * 128 + (byte & 0x7f);
    if (byte < 0x80) return [value, bytes.subarray(at + 1)];
  }
}

const FIXED_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

/** The columns of a short record, as views of the image. */
function columnsOf(record: Buffer): Buffer[] {
  let at = record.readUInt8(0);
  let types = record.subarray(1, at);
  const columns = [];
  while (types.length > 0) {
    const [type, rest] = numberFrom(types);
    columns.push(record.subarray(at, (at += FIXED_BYTES[type] ?? (type - 12) >> 1)));
    types = rest;
  }
  return columns;
}

const afterNumber = (bytes: Buffer) => numberFrom(bytes)[1];

/** The page on which each table starts, by its name. */
function tablesOf(image: Buffer): Map<string, number> {
  const tables = new Map<string, number>();
  for (const cell of cellsOf(image, 1)) {
    const [, name, , root] = columnsOf(afterNumber(afterNumber(cell)));
    if (root?.length) tables.set(String(name), root.readUIntBE(0, root.length));
  }
  return tables;
}

/** The rows of a table WITHOUT ROWID. Writing to a column changes the image. */
export function rowsOf(image: Buffer, table: string): Buffer[][] {
  const root = isEmpty(image) ? undefined : tablesOf(image).get(table);
  if (root === undefined) return [];
  return Array.from(cellsOf(image, root), (cell) => columnsOf(afterNumber(cell)));
}

/** Whether its header or the frame of a table is broken. What is in the rows is not judged. */
export function isDamaged(image: Buffer): boolean {
  if (isEmpty(image)) return false;
  if (!hasWholeHeader(image)) return true;
  try {
    for (const root of tablesOf(image).values()) Array.from(cellsOf(image, root));
    return false;
  } catch {
    return true;
  }
}
