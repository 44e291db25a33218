import { LIMITS } from "../../core/contract/limits";
import type { FormatError } from "../../core/formats/result";
import { language, section } from "../text/catalogue";

export const importText = section("import");

/** The readers' own messages name the very symbol or row, but are only in English. */
export function refusalText({ cause, line, message }: FormatError): string {
  if (language() === "en") return message;
  const { causes, atLine } = importText();
  const why = cause === "bad_size" ? causes.bad_size({ most: LIMITS.side }) : causes[cause];
  return line === null ? why : atLine({ line, cause: why });
}
