import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { drawId, drawKey, idFrom } from "../../../core/random/tokens";
import { secureRandom } from "./random";
import type { Caller } from "./room";
import { ok, refused, type Result } from "../../../core/contract/result";

export const newId = (): string => drawId(secureRandom);
export const newKey = (): string => drawKey(secureRandom);
export const hashOf = (key: string): string => bytesToHex(sha256(utf8ToBytes(key)));

/** Follows from secrets that the room holds, so that requests which cross still make one rematch. */
export const rematchIdOf = (id: string, keyHashes: readonly (string | null)[]): string =>
  idFrom(id, ...keyHashes);

export { isId } from "../../../core/random/tokens";

export const MISSING_KEY = refused(
  "missing_key",
  "This needs the key, which follows # in the play link. Send it as Authorization: Bearer KEY.",
);

export const WRONG_KEY = refused("wrong_key", "That key does not belong to this id.");

/** Whether the caller may delete what these keys own. */
export const ownsOrIsAdmin = (
  { key, isAdmin }: Caller,
  keyHashes: readonly (string | null)[],
): Result<unknown> => (isAdmin ? ok(null) : holderOf(key, keyHashes));

/** Which of the stored hashes the key belongs to. */
export function holderOf(
  key: string | null,
  keyHashes: readonly (string | null)[],
): Result<number> {
  if (key === null) return MISSING_KEY;
  const holder = keyHashes.indexOf(hashOf(key));
  return holder < 0 ? WRONG_KEY : ok(holder);
}
