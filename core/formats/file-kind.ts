// What a file seems to be, by its first bytes.
import { refuse, type Cause, type Unreadable } from "./result";

const SIGNATURES: [start: string, cause: Cause, what: string][] = [
  ["\x89PNG", "picture", "a PNG picture"],
  ["\xFF\xD8\xFF", "picture", "a JPEG picture"],
  ["GIF87a", "picture", "a GIF picture"],
  ["GIF89a", "picture", "a GIF picture"],
  ["%PDF-", "other_file", "a PDF document"],
  ["PK\x03\x04", "other_file", "a ZIP archive or an office document"],
  ["\x1F\x8B", "other_file", "a gzip archive"],
  ["\x11\x4D", "other_replay", "an MVF replay of Minesweeper Clone"],
  // Before it had a signature, MVF began with the size and the mines of a level, as MBF does.
  ["\x08\x08\x00\x0A", "other_replay", "an MVF replay of Minesweeper Clone"],
  ["\x10\x10\x00\x28", "other_replay", "an MVF replay of Minesweeper Clone"],
  ["\x1E\x10\x00\x63", "other_replay", "an MVF replay of Minesweeper Clone"],
];
const LONGEST_LEVEL_MBF = 4 + 2 * 99;

/** Each byte as the character of that number. */
export const charactersOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** A refusal for a kind of file that is known and not read. `read` says what is. */
export function foreignFile(bytes: Uint8Array, read: string): Unreadable | undefined {
  const head = charactersOf(bytes.subarray(0, 12));
  if (/^RIFF.{4}WEBP/s.test(head))
    return refuse("picture", null, `this seems to be a WebP picture; ${read}`);
  const [start, cause, what] = SIGNATURES.find(([known]) => head.startsWith(known)) ?? [];
  const mayBeMbf = start?.[2] === "\x00" && bytes.length <= LONGEST_LEVEL_MBF;
  return cause && !mayBeMbf ? refuse(cause, null, `this seems to be ${what}; ${read}`) : undefined;
}

export const unknownFile = (read: string): Unreadable =>
  refuse("other_file", null, `this is a binary file of an unknown kind; ${read}`);

export const isBinary = (bytes: Uint8Array): boolean =>
  !utf16Order(bytes) && bytes.subarray(0, 64).some(isControl);

export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(utf16Order(bytes) ?? "utf-8").decode(bytes);

/** Only a byte-order mark makes a file UTF-16. */
function utf16Order([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : undefined;
}

/** Escape is left out: it comes with text that was copied from a terminal. */
const isControl = (byte: number) => byte < 0x09 || (byte > 0x0d && byte < 0x20 && byte !== 0x1b);
