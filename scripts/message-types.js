// Writes the type of the English catalogue, so that the compiler checks every use of a message.
import { writeFileSync } from "node:fs";
import { placeholdersOf } from "./placeholders.js";
import { readJson } from "./run.js";

/** @param {[string, string][]} fields */
const objectOf = (fields) => `{\n${fields.map(([key, type]) => `"${key}": ${type};\n`).join("")}}`;

/**
 * @param {string | object} node
 * @returns {string}
 */
function typeOf(node) {
  if (typeof node !== "string")
    return objectOf(Object.entries(node).map(([key, each]) => [key, typeOf(each)]));
  const values = Object.entries(placeholdersOf(node));
  return values.length === 0 ? "string" : `(values: ${objectOf(values)}) => string`;
}

const type = typeOf(readJson("site/messages/en.json"));
writeFileSync("site/text/message-types.d.ts", `export interface Messages ${type}\n`);
