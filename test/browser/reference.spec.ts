import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PROBLEMS } from "../../worker/contract/codes";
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

test("its curl examples work as they stand", async ({ page }) => {
  const run = promisify(execFile);
  const hasCurl = await run("curl", ["--version"]).catch(() => false);
  test.skip(!hasCurl && !process.env.REQUIRE_TOOLS, "It needs curl.");
  await page.goto("/reference");
  const paste = async (id, variables = {}) => {
    const script = await page.locator(`#${id} pre`).first().textContent();
    const { stdout } = await run("sh", ["-c", script], { env: { ...process.env, ...variables } });
    return JSON.parse(stdout);
  };
  const { id: ID, key: KEY } = await paste("createGame");
  expect(await paste("playMoves", { ID, KEY })).toMatchObject({ id: ID });
  const race = await paste("createRace");
  expect(await paste("enterRace", { ID: race.id })).toMatchObject({ raceId: race.id });
});

test("opens at the anchor in its address, and fits a phone", async ({ visitor, server }) => {
  const phone = await visitor(`${server.url}/reference#problem-wrong_key`, PHONE);
  await expect(phone.locator("#problem-wrong_key")).toBeInViewport();
  const width = await phone.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(PHONE.viewport.width);
});
