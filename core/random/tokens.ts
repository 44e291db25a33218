import type { Random } from "../domain/random";
import { seededRandom } from "./sources";

// No "-" or "_": chat apps cut them off the end of a link, and a command takes "-" for a flag.
const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** 101 and 130 bits. */
const [ID_LENGTH, KEY_LENGTH] = [17, 22];

const token = (length: number, random: Random) =>
  Array.from({ length }, () => ALPHABET[random(ALPHABET.length)]).join("");

const isToken = (text: string, length: number) => text.length === length && /^[^\W_]+$/.test(text);

export const drawId = (random: Random): string => token(ID_LENGTH, random);
export const drawKey = (random: Random): string => token(KEY_LENGTH, random);
export const isId = (text: string): boolean => isToken(text, ID_LENGTH);
export const isKey = (text: string): boolean => isToken(text, KEY_LENGTH);

/** An id that follows from these texts, and does not give them away. */
export const idFrom = (...texts: readonly (string | null)[]): string =>
  drawId(seededRandom(texts.join()));

export const keyFrom = (...texts: readonly string[]): string =>
  drawKey(seededRandom(["key", ...texts].join()));

/** A page makes its game's key. So the link exists before the upload, and only its maker can take it. */
export const gameIdOf = (key: string): string => idFrom("game", key);

export const ledgerIdOf = (firstKey: string): string => idFrom("ledger", firstKey);
