import { LIMITS } from "./limits";
import { harmless } from "./quoted";
import { invalid, ok, type Result } from "./result";

const [QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE] = [0x22, 0x5c, 0x7b, 0x7d];
/** Square brackets differ from braces by this bit alone. */
const BRACE_BIT = 0x20;

function nestsTooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length && depth <= LIMITS.jsonDepth; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) quoted = !quoted;
    else if (quoted) index += code === BACKSLASH ? 1 : 0;
    else if ((code | BRACE_BIT) === OPEN_BRACE) depth++;
    else if ((code | BRACE_BIT) === CLOSE_BRACE) depth--;
  }
  return depth > LIMITS.jsonDepth;
}

/** The subject is what the text was, such as "The body". An empty text is an empty object. */
export function readJson(text: string, subject: string): Result<unknown> {
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === "") return ok({});
  if (nestsTooDeep(json))
    return invalid(`${subject} nests deeper than ${LIMITS.jsonDepth} levels.`);
  try {
    return ok(JSON.parse(json));
  } catch (error) {
    // The parser names the place, and repeats at most a few characters from there.
    return invalid(`${subject} is not JSON: ${harmless((error as SyntaxError).message)}.`);
  }
}
