import { LIMITS } from "./limits";

// Controls, line separators, half surrogates, and what embeds, overrides or isolates direction.
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/u;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export const tidyName = (text: string): string => text.trim().normalize("NFC");

/** Whether a tidied name may be shown to other people. */
export function isName(name: string): boolean {
  const length = Array.from(name.slice(0, 2 * LIMITS.nameLength + 1)).length;
  return length <= LIMITS.nameLength && VISIBLE.test(name) && !FORBIDDEN.test(name);
}
