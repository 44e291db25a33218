// Object calisthenics for core/domain, as syntax selectors. Sizes and depth are in .oxlintrc.json.
import { readdirSync } from "node:fs";
import { dirname } from "node:path";

/** @typedef {import("./rule").Rule} Rule */

const FILES_IN_A_FOLDER = 10;
const FIELD = "PropertyDefinition[static=false]";
const PRIMITIVE = ":matches(TSNumberKeyword, TSStringKeyword, TSBooleanKeyword)";
const COLLECTION =
  ":matches(TSArrayType, TSTypeOperator, TSTypeReference[typeName.name=/^(Readonly)?(Array|Map|Set)$/])";
const CHAINABLE = "/^(map|flatMap|filter|some|every|find|reduce|forEach|toSorted|join|length)$/";
const SHORTENED = "/^(.|pos|col|idx|num|cnt|len|val|prev|tmp|dmg|hp|mp|def|res|err|ctx|gen)$/";

/** @param {string} message @param {string[]} selectors @returns {Rule} */
const forbid = (message, ...selectors) => ({
  create: (context) =>
    Object.fromEntries(
      selectors.map((selector) => [selector, (node) => context.report({ node, message })]),
    ),
});

/** @type {Record<string, Rule>} */
export const calisthenics = {
  "no-else": forbid(
    "Use a guard clause or polymorphism.",
    "IfStatement[alternate]",
    "SwitchStatement",
    "ConditionalExpression ConditionalExpression",
  ),
  "wrap-primitives": forbid(
    "Raw values enter through a factory; a method takes a small value with behaviour.",
    `MethodDefinition[kind='method'][static=false] > FunctionExpression > Identifier.params > TSTypeAnnotation > ${PRIMITIVE}`,
  ),
  "one-dot": forbid(
    "Ask the neighbour, not the neighbour's neighbour.",
    `MemberExpression:not([property.name=${CHAINABLE}]) > CallExpression.object`,
    `MemberExpression:not([property.name=${CHAINABLE}]) > MemberExpression.object:not([object.type='ThisExpression'])`,
  ),
  "no-abbreviations": forbid("Spell the name out.", `Identifier[name=${SHORTENED}]`),
  "two-fields": forbid(
    "A class has at most two fields; find the concept that holds two of these.",
    `ClassBody > ${FIELD} ~ ${FIELD} ~ ${FIELD}`,
    "TSParameterProperty",
  ),
  "first-class-collections": forbid(
    "A class that holds a collection holds nothing else.",
    `ClassBody:has(> ${FIELD} ~ ${FIELD}) > ${FIELD} > TSTypeAnnotation > ${COLLECTION}`,
  ),
  "no-accessors": forbid(
    "Keep fields #private, and offer commands and questions.",
    "MethodDefinition[kind=/^(get|set)$/]",
    "MethodDefinition[key.name=/^(get|set)[A-Z]/]",
    `${FIELD}[key.type!='PrivateIdentifier']`,
  ),
  "small-folders": {
    create: (context) => ({
      Program(node) {
        const entries = readdirSync(dirname(context.filename), { withFileTypes: true });
        if (entries.filter((entry) => entry.isFile()).length <= FILES_IN_A_FOLDER) return;
        context.report({ node, message: `A folder holds at most ${FILES_IN_A_FOLDER} files.` });
      },
    }),
  },
};
