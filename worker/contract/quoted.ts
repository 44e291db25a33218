const LONGEST = 40;

const escaped = (character: string) =>
  character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");

/** A sender's value as a problem repeats it: short, and with nothing that a terminal would obey. */
export function quoted(value: unknown): string {
  const json = typeof value === "number" ? String(value) : JSON.stringify(value);
  const short = json.length > LONGEST ? `${json.slice(0, LONGEST)}…` : json;
  return short.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escaped);
}
