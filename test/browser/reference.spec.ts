import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PROBLEMS } from "../../core/contract/codes";
import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { call } from "./support/game";

test("has an example for every route and every problem code, and no dead link", async ({
  page,
}) => {
  const { paths } = await call(page.request, "openapi.json");
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  await page.goto("/reference");
  await expect(page.locator(".route")).toHaveCount(operations.length);
  for (const { operationId, responses } of operations) {
    const [request, answer] = await page.locator(`#${operationId} pre`).allTextContents();
    expect(request).toContain("/api/");
    const example = Object.values(responses)[0].content?.["application/json"].example;
    expect(answer && JSON.parse(answer), operationId).toEqual(example);
  }
  for (const [code, { status }] of Object.entries(PROBLEMS)) {
    const example = await page.locator(`#problem-${code} pre`).textContent();
    expect(JSON.parse(example)).toMatchObject({ code, status });
  }
  const deadLinks = await page
    .locator('a[href^="#"]')
    .evaluateAll((links) =>
      links.map(({ hash }) => hash).filter((to) => !document.querySelector(to)),
    );
  expect(deadLinks).toEqual([]);
  await expectAccessible(page);
});

/** Every route's example in the page's order, with what the document says of the route. */
async function examplesOn(page) {
  const { paths } = await call(page.request, "openapi.json");
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  await page.goto("/reference");
  await expect(page.locator(".route")).toHaveCount(operations.length);
  const printed = await page
    .locator(".route")
    .evaluateAll((all) => all.map((route) => [route.id, route.querySelector("pre").textContent]));
  return printed.map(([id, text]) => {
    const operation = operations.find(({ operationId }) => operationId === id);
    const [[status, answer]] = Object.entries(operation.responses);
    return { id, text, status, answer, messages: operation["x-messages"] };
  });
}

const DRAWN = /^(id|\w+Id|keys?|build|roll|damage|health|now|\w+At|atMs|invite|date|from|to)$/;

/** What is drawn by chance or read off a clock is left as its kind, so null still differs from 1. */
const lasting = (json) =>
  JSON.parse(json, (name, value) => {
    // A result reaches the standings just after its game has answered.
    if (name === "elapsedMs") return undefined;
    if (value !== null && DRAWN.test(name)) return typeof value;
    return typeof value === "string"
      ? value.replace(/^http.*?\w\/(\w|group)\/\w+(#?).*/, "$1$2")
      : value;
  });

test("every curl example runs from top to bottom in one shell, and answers as printed", async ({
  page,
}) => {
  const run = promisify(execFile);
  const hasCurl = await run("curl", ["--version"]).catch(() => false);
  test.skip(!hasCurl && !process.env.REQUIRE_TOOLS, "It needs curl.");
  const examples = (await examplesOn(page)).filter(({ status }) => status !== "101");
  const script = [
    `curl() { printf '\\v'; command curl -s -w '%{stderr} %{http_code}' "$@"; }`,
    ...examples.map(({ text }) => `${text}\nprintf '\\f'; echo >&2`),
  ].join("\n");
  const { stdout, stderr } = await run("sh", ["-euc", script], { maxBuffer: 2 ** 24 });
  const [printed, statuses] = [stdout.split("\f"), stderr.split("\n")];
  for (const [place, { id, status }] of examples.entries())
    expect(statuses[place], `${id}: ${printed[place]}`).toMatch(RegExp(`^( 20\\d)* ${status}$`));

  for (const [place, { id, answer }] of examples.entries()) {
    const example = answer.content?.["application/json"].example;
    // Of the API's description, only the start is printed.
    if (!example || id === "describeApi") continue;
    const real = printed[place].split("\v").at(-1);
    expect.soft(lasting(JSON.stringify(example)), id).toEqual(lasting(real));
  }
});

test("every socket example runs as printed, and gets the messages that are described", async ({
  page,
}) => {
  const examples = (await examplesOn(page)).filter(({ status }) => status === "101");
  expect(examples.length).toBeGreaterThanOrEqual(3);
  const heard = [];
  page.on("console", (line) => line.type() === "log" && heard.push(JSON.parse(line.text())));
  for (const { id, text, messages } of examples) {
    await expect(page.locator(`#${id} .messages > *`)).toHaveCount(messages.length);
    await page.evaluate(`(async () => { ${text} })()`);
    for (const { from, shape } of messages) {
      const [, type, fields] = /type: "(\w+)", (.*) }/.exec(shape) ?? [];
      // A race says `later` only once it has a second page, as in test/sync/race.test.ts.
      if (from === "client" || type === "problem" || type === "later") continue;
      await expect
        .poll(() => Object.keys(heard.find((each) => each.type === type) ?? {}).toSorted(), shape)
        .toEqual(["type", ...fields.split(", ")].toSorted());
    }
  }
  expect(heard.filter(({ type }) => type === "problem")).toEqual([]);
});

test("opens at the anchor in its address, and fits a phone", async ({ visitor, server }) => {
  const phone = await visitor(`${server.url}/reference#problem-wrong_key`, PHONE);
  await expect(phone.locator("#problem-wrong_key")).toBeInViewport();
  const width = await phone.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(PHONE.viewport.width);
});
