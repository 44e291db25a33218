const LONGEST = 40;

const escaped = (character: string) =>
  character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");

/** A text with nothing left in it that a terminal would obey. */
export const harmless = (text: string): string => text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escaped);

/** A sender's value as a problem repeats it. */
export function quoted(value: unknown): string {
  const json = typeof value === "number" ? String(value) : JSON.stringify(value);
  return harmless(json.length > LONGEST ? `${json.slice(0, LONGEST)}…` : json);
}
