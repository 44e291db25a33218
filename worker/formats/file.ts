import { writeLayoutText } from "./layout";
import { readMbf } from "./mbf";
import { accept, type Result } from "./result";

/** No reader looks past this many bytes, so no more of a file need be loaded. */
export const FILE_HEAD_BYTES = 512 * 1024;

/** A file's bytes as text for the readers: binary MBF becomes a grid, and UTF-16 is decoded. */
export function textOfFile(file: Uint8Array): Result<string> {
  const bytes = file.subarray(0, FILE_HEAD_BYTES);
  const mbf = readMbf(bytes);
  if (mbf.ok) return accept(writeLayoutText(mbf.value));
  const wide = utf16Order(bytes);
  if (!wide && bytes.subarray(0, 64).some(isControl)) return mbf;
  return accept(new TextDecoder(wide ?? "utf-8").decode(bytes));
}

/** By its byte-order mark, or else by the zero beside each ASCII character. */
function utf16Order([first, second, third, fourth]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first && third && second === 0 && fourth === 0) return "utf-16le";
  if (second && fourth && first === 0 && third === 0) return "utf-16be";
  return undefined;
}

const isControl = (byte: number) => byte < 0x09 || (byte > 0x0d && byte < 0x20);
