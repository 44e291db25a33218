import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const method = (body) => `export class Thing { act(first, second) { ${body} } }`;

const DOMAIN_FAULTS = [
  ["max-depth", method("for (const item of first) { if (item) second(); }")],
  ["no-else", method("if (first) return 1; else return second;")],
  ["no-else", method("switch (first) { default: return second; }")],
  ["no-else", method("return first ? 1 : second ? 2 : 3;")],
  ["wrap-primitives", "export class Thing { hurt(points: number) { return points; } }"],
  ["one-dot", method("return first.friend().act(second);")],
  ["one-dot", method("return first.friend.act(second);")],
  ["no-abbreviations", "export const pos = 1;"],
  ["max-lines", lines(61, (index) => `export const value${index} = 1;`)],
  ["max-lines-per-function", method(lines(13, () => "first(second);"))],
  ["two-fields", "export class Thing { #one = 1; #two = 2; #three = 3; }"],
  ["two-fields", "export class Thing { constructor(private one: Thing) {} }"],
  ["first-class-collections", "export class Thing { #items: Thing[] = []; #size = 1; }"],
  ["no-accessors", "export class Thing { get size() { return 1; } }"],
  ["no-accessors", "export class Thing { setSize() {} }"],
  ["no-accessors", "export class Thing { size = 1; }"],
  ["no-restricted-globals", "export const now = Date.now();"],
  ["no-restricted-properties", "export const luck = Math.random();"],
];

const FAULTS = [
  ...DOMAIN_FAULTS.map(([rule, code], index) => [rule, `core/domain/${index}/bad.ts`, code]),
  ...Array.from({ length: 11 }, (_, index) => [
    "small-folders",
    `core/domain/crowded/${index}.ts`,
    "export const one = 1;",
  ]),
  ["import-direction", "core/domain/package.ts", 'export * from "zod";'],
  ["import-direction", "core/domain/upward.ts", 'export * from "../rooms/room";'],
  ["import-direction", "core/solver/sideways.ts", 'export * from "../domain/board";'],
  ["import-direction", "core/engine/upward.ts", 'export * from "../../worker/rooms/room";'],
  ["import-direction", "worker/rooms/upward.ts", 'export * from "../api/app";'],
  ["import-direction", "site/library.ts", 'export * from "../library/index";'],
  ["import-direction", "site/ui/upward.ts", 'export * from "../pages/game/rules";'],
  ["import-direction", "site/pages/race/sideways.ts", 'export * from "../game/rules";'],
  ["import-direction", "site/store/upward.ts", 'export * from "../sync/device";'],
  ["import-direction", "site/sync/upward.ts", 'export * from "../browser";'],
  ["import-direction", "site/zod.ts", 'export * from "../core/contract/schemas/answers";'],
  ["import-direction", "cli/sideways.ts", 'await import("../site/ui/board");'],
  ["import-direction", "site/sideways.ts", 'export * from "../worker/rooms/room";'],
  ["no-restricted-globals", "core/engine/clock.ts", "export const now = Date.now();"],
  ["no-explicit-any", "site/any.ts", "export const anything: any = 1;"],
];

const GOOD = [
  "core/domain/good.ts",
  "export class Things { #items: Things[] = []; count() { return this.#items.filter(Boolean).length; } }",
];

const project = mkdtempSync(join(tmpdir(), "edgesweeper-lint-"));
let findings;

beforeAll(() => {
  for (const [path, code] of [GOOD, ...FAULTS.map((fault) => fault.slice(1))]) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), code);
  }
  for (const path of [".oxlintrc.json", "scripts/lint"])
    cpSync(path, join(project, path), { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const oxlint = resolve("node_modules/oxlint/bin/oxlint");
  const run = spawnSync(process.execPath, [oxlint, "--format=json"], {
    cwd: project,
    encoding: "utf8",
  });
  findings = JSON.parse(run.stdout).diagnostics;
});

afterAll(() => rmSync(project, { recursive: true }));

const rulesBrokenBy = (path) =>
  findings
    .filter(({ filename }) => filename.replaceAll("\\", "/") === path)
    .map(({ code }) => /\((.*)\)/.exec(code)[1]);

test.each(FAULTS)("%s fires on %s", (rule, path) => {
  expect(rulesBrokenBy(path)).toContain(rule);
});

test("a chain on an array and a private field pass", () => {
  expect(rulesBrokenBy(GOOD[0])).toEqual([]);
});
