import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { catalogueOf, LANGUAGES, sourceOf } from "../../site/build/messages";
import { messagesOf } from "../../site/text/catalogue";
import { bestLanguage } from "../../site/text/languages";

const flatten = (node, path = "") =>
  Object.entries(node).flatMap(([key, each]) =>
    typeof each === "string" ? [[path + key, each]] : flatten(each, `${path}${key}.`),
  );

const ENGLISH = new Map(flatten(sourceOf("en")));

/** Every placeholder of a message, however deep. A `#` stands for its plural's value. */
const placeholdersIn = (parts, counted) =>
  parts.flatMap((part) => {
    if (part.type === TYPE.literal) return [];
    if (part.type === TYPE.pound) return [{ type: TYPE.argument, value: counted }];
    const inner = part.type === TYPE.plural ? part.value : counted;
    const branches = Object.values(part.options ?? {});
    return [part, ...branches.flatMap(({ value }) => placeholdersIn(value, inner))];
  });

const printedBy = (parts) => parts.filter(({ options }) => !options).map(({ value }) => value);

/** The plural forms that a language uses for whole numbers. */
function formsOf(language, type) {
  const rules = new Intl.PluralRules(language, { type });
  return new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
}

function faultsOf(message, original, language) {
  const [parts, wanted] = [message, original].map((each) => placeholdersIn(parse(each)));
  const faults = printedBy(wanted)
    .filter((name) => !printedBy(parts).includes(name))
    .map((name) => `does not show {${name}}`);
  for (const { type, value, options, pluralType } of parts) {
    const originals = wanted.filter((part) => part.value === value);
    const cases = Object.keys(options ?? {}).filter((name) => name !== "other");
    if (originals.length === 0) faults.push(`has an unknown {${value}}`);
    else if (type === TYPE.select) {
      const known = originals.flatMap((part) => Object.keys(part.options ?? {}));
      const unknown = cases.filter((name) => !known.includes(name));
      faults.push(...unknown.map((name) => `has an unknown case ${name}`));
    } else if (type === TYPE.plural) {
      const forms = formsOf(language, pluralType);
      const named = cases.filter((name) => !name.startsWith("="));
      // `other` can stand for one form alone.
      const lacking = [...forms].filter((name) => !named.includes(name));
      if (!originals.some((part) => part.type === TYPE.plural || part.type === TYPE.number))
        faults.push(`counts {${value}}, which may be text`);
      if (named.length > 0 && lacking.length > 1) faults.push(`lacks the forms ${lacking}`);
      faults.push(
        ...named.filter((name) => !forms.has(name)).map((name) => `has no use for ${name}`),
      );
    }
  }
  return [...new Set(faults)];
}

describe.each(LANGUAGES)("%s", (language) => {
  const messages = new Map(flatten(sourceOf(language)));

  test("has every message, and no other", () => {
    expect([...ENGLISH.keys()].filter((key) => !messages.get(key)?.trim())).toEqual([]);
    expect([...messages.keys()].filter((key) => !ENGLISH.has(key))).toEqual([]);
  });

  test("has the placeholders of the English, and its own plural forms", () => {
    const faults = [...messages].flatMap(([key, message]) =>
      faultsOf(message, ENGLISH.get(key) ?? message, language).map((fault) => `${key} ${fault}`),
    );
    expect(faults).toEqual([]);
  });
});

test.each([
  ["Mines", "does not show {count}"],
  ["{count} {mines}", "has an unknown {mines}"],
  ["{count, plural, one {# мина} other {# мин}}", "lacks the forms many,few"],
  ["{count, plural, one {#} two {#} few {#} other {#}}", "has no use for two"],
])("a broken placeholder is found in %s", (message, fault) => {
  expect(faultsOf(message, "{count, plural, one {# mine} other {# mines}}", "ru")).toEqual([fault]);
});

test("plurals and numbers go by the language", () => {
  const opened = (language, count) => messagesOf(catalogueOf(language)).play.opened({ count });
  expect([1, 2500].map((count) => opened("en", count))).toEqual([
    "1 cell opened.",
    "2,500 cells opened.",
  ]);
});

test.each([
  [["pt-BR", "en"], "pt"],
  [["auto", "nl", "de-AT"], "de"],
  [["nl"], "en"],
])("a browser that asks for %j gets %s", (wanted, language) => {
  expect(bestLanguage({ languages: ["de", "en", "pt"] }, wanted)).toBe(language);
});
