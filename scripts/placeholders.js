import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/**
 * The placeholders of a message, each with the type that it takes.
 * @param {string} message
 */
export function placeholdersOf(message) {
  /** @type {Record<string, string>} */
  const types = {};
  /** @param {import("@formatjs/icu-messageformat-parser").MessageFormatElement[]} parts */
  function collect(parts) {
    for (const part of parts) {
      if (part.type === TYPE.literal || part.type === TYPE.pound) continue;
      if (part.type === TYPE.plural || part.type === TYPE.number) types[part.value] = "number";
      else if (part.type === TYPE.select) types[part.value] = "string | boolean";
      else types[part.value] ??= "string | number";
      if ("options" in part) for (const { value } of Object.values(part.options)) collect(value);
    }
  }
  collect(parse(message));
  return types;
}
