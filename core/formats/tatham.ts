// A game id of Simon Tatham's Mines: WIDTHxHEIGHT, ":", perhaps the first cell, then a bitmap in hex.
import { sha1 } from "@noble/hashes/legacy.js";
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Line } from "./lines";
import { badSize, rowsOfBits } from "./mines";
import { ok, refuse, type Result } from "./result";

const GAME_ID = /(?:^|#)(\d{1,9})x(\d{1,9})[a-z\d]{0,20}(:|#|%3A|%23)(.*)/i;
const DESCRIPTION = /^(?:\d+,\d+,)?([mu]?)([\da-f]+)$/i;
const DIGEST_BYTES = 20;

export const isGameId = ({ text }: Line): boolean => !/\s/.test(text) && GAME_ID.test(text);

export function readGameId({ number, text }: Line): Result<string[]> {
  const bad = (reason: string) =>
    refuse("bad_game_id", number, `this id of Tatham's Mines ${reason}`);
  const [, across = "", down = "", sign = "", rest = ""] = GAME_ID.exec(text) ?? [];
  if (/#|%23/.test(sign) || rest.startsWith("r")) {
    return bad("has only a seed; open a cell there, and then copy the game ID");
  }
  const [width, height] = [+across, +down];
  const size = badSize(height, width);
  if (size) return size;

  const [, form = "", hex = ""] = DESCRIPTION.exec(rest.replace(/%2C/gi, ",")) ?? [];
  const cells = width * height;
  const digits = Math.ceil(cells / 4);
  if (hex.length !== digits) return bad(`needs to end in ${digits} hex digits`);
  const bitmap = hexToBytes(digits % 2 ? `${hex}0` : hex);
  if (form.toLowerCase() === "m") unmask(bitmap, cells);
  return ok(rowsOfBits(height, width, bitmap));
}

/** Against spoilers, each half of the bitmap is masked by hashes of the other. */
function unmask(bitmap: Uint8Array, bits: number): void {
  const front = bitmap.subarray(0, bitmap.length >> 1);
  const back = bitmap.subarray(front.length);
  applyMask(back, front);
  back[back.length - 1]! &= 0xff << (bitmap.length * 8 - bits);
  applyMask(front, back);
}

function applyMask(target: Uint8Array, seed: Uint8Array): void {
  for (let block = 0; block * DIGEST_BYTES < target.length; block++) {
    const mask = sha1(concatBytes(seed, utf8ToBytes(String(block))));
    const part = target.subarray(block * DIGEST_BYTES, (block + 1) * DIGEST_BYTES);
    part.set(part.map((byte, at) => byte ^ mask[at]!));
  }
}
