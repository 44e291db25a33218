import { expect } from "@playwright/test";
import { button, call, cell, CORNER, expectTopRow, LAYOUT } from "./game";

/** What is left to open on LAYOUT after its start. */
const SAFE_CELLS = [1, 2, 4].map((column) => ({ row: 0, column }));

export const createRace = (request) =>
  call(request, "races", { data: { layout: LAYOUT, start: CORNER } });

/** Somebody else enters through the API, and plays the given moves. */
export async function rival(request, race, name, moves = SAFE_CELLS) {
  const entry = await call(request, `races/${race.id}/entries`, { data: { name } });
  await call(request, `games/${entry.id}/moves`, { key: entry.key, data: moves });
  return entry;
}

export async function start(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").click();
  await expect(button(page, "Hint")).toBeVisible();
}

export async function sweep(page) {
  for (const { row, column } of SAFE_CELLS) await cell(page, row, column).click();
  await expect(page.getByRole("heading", { name: "Cleared in" })).toBeVisible();
}

/** The first move must still stand after the reload. */
export async function sweepAcrossReload(page) {
  await cell(page, 0, 1).click();
  await expectTopRow(page, "C1CCCC");
  await page.reload();
  await expectTopRow(page, "C1CCCC");
  await sweep(page);
}

export const standings = (page) => page.locator(".standings tbody tr");
export const names = (page) => standings(page).locator("bdi");

/** The safe cells that are covered in the next game that is dealt to this page. Call it beforehand. */
export async function dealtCells(page) {
  const answer = await page.waitForResponse(/\/dealt/, { timeout: 60_000 });
  const { layout, faces } = (await answer.json()).confirmed.game.snapshot;
  return layout.flatMap((text, row) =>
    [...text].flatMap((glyph, column) =>
      glyph === "." && faces[row][column] === "C" ? [[row, column]] : [],
    ),
  );
}
