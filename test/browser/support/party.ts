import { expect } from "@playwright/test";
import { analysePosition } from "../../../core/analysis/analysis";
import { button, cell, drawn, openAll } from "./game";

export const roster = (page) => page.locator(".roster li");
export const heading = (page, name) => page.getByRole("heading", { name });
export const liveBoard = (page) => page.locator(".party-live .grid");

export async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await expect(page.locator(".roster .own bdi")).toHaveText(name);
}

export async function confirm(page, name, action = name) {
  await button(page, name).click();
  await button(page.getByRole("dialog"), action).click();
}

/** The covered cells of the drawn board whose chance of a mine is this. */
async function cellsWith(page, chance, mines) {
  const board = await drawn(page);
  if (!board.join("").includes("C") || !(await page.locator(".party-live .playing").count()))
    return [];
  const { probabilities } = analysePosition({ mines, board });
  return probabilities.flatMap((chances, row) =>
    chances.flatMap((each, column) =>
      each === chance && board[row][column] === "C" ? [[row, column]] : [],
    ),
  );
}

/** Opens what is provably safe. Answers whether there was anything. */
async function step(page, mines = 10) {
  await expect(page.locator(".frost")).toHaveCount(0);
  const safe = await cellsWith(page, 0, mines);
  if (safe.length > 0) await openAll(page, safe);
  await expect(page.locator("[data-note=pressed]")).toHaveCount(0);
  return safe.length > 0;
}

export async function sweep(page, mines = 10) {
  await expect(liveBoard(page)).toBeVisible();
  while (await step(page, mines));
}

export async function hitAMine(page, mines = 10) {
  await expect(liveBoard(page)).toBeVisible();
  while ((await cellsWith(page, 1, mines)).length === 0) await step(page, mines);
  await cell(page, ...(await cellsWith(page, 1, mines))[0]).click();
}
