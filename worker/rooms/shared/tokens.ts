import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Chance, secureChance, seededChance } from "../../chance/chance";
import { ok, refused, type Result } from "../../contract/result";

// No "-" or "_": chat apps cut them off the end of a link, and a command takes "-" for a flag.
const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** 101 and 130 bits. */
const [ID_LENGTH, KEY_LENGTH] = [17, 22];
const ID = new RegExp(`^[${ALPHABET}]{${ID_LENGTH}}$`);

const token = (length: number, chance: Chance) =>
  Array.from({ length }, () => ALPHABET[chance(ALPHABET.length)]).join("");

export const newId = (): string => token(ID_LENGTH, secureChance);
export const newKey = (): string => token(KEY_LENGTH, secureChance);
export const isId = (text: string): boolean => ID.test(text);
export const hashOf = (key: string): string => bytesToHex(sha256(utf8ToBytes(key)));

/** Follows from secrets that the room holds, so that requests which cross still make one rematch. */
export const rematchIdOf = (id: string, keyHashes: readonly (string | null)[]): string =>
  token(ID_LENGTH, seededChance([id, ...keyHashes].join()));

const MISSING_KEY = refused(
  "missing_key",
  "This needs the key, which follows # in the play link. Send it as Authorization: Bearer KEY.",
);

/** Which of the stored hashes the key belongs to. */
export function holderOf(
  key: string | null,
  keyHashes: readonly (string | null)[],
): Result<number> {
  if (key === null) return MISSING_KEY;
  const holder = keyHashes.indexOf(hashOf(key));
  return holder < 0 ? refused("wrong_key", "That key does not belong to this id.") : ok(holder);
}
