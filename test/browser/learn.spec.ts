import { expect, expectAccessible, PHONE, test } from "./fixtures";
import { button, cell, drawn, expectBoard, flag } from "./support/game";
import { analysePosition } from "../../core/analysis/analysis";
import { placesIn } from "../solver/boards";
import { closureOf } from "../solver/proof-checker";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const noted = (page, kind) => page.locator(`[data-note=${kind}]`);
const LAST_SAFE_CELLS = [
  [3, 5],
  [2, 6],
  [0, 6],
  [3, 6],
  [4, 6],
  [5, 1],
  [5, 2],
  [5, 3],
  [5, 4],
  [5, 6],
];

/** The covered cells that two numbers at a time prove safe, by the separate solver. */
async function safeCells(page, task = "Open a cell that must be safe") {
  await expect(heading(page, task)).toBeVisible();
  return [...closureOf({ board: await drawn(page) }, 2)]
    .filter(([, isMine]) => !isMine)
    .map(([place]) => place.split(",").map(Number));
}

test("the tutorial is won with the mouse, forgives a mine, and never calls the server", async ({
  page,
}) => {
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  await page.goto("/learn");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Your first game" }).click();
  await cell(page, 1, 1).dblclick();
  await cell(page, 2, 4).click();
  await expect(page.getByText("Careful, that is the mine!")).toBeVisible();
  await flag(page, 2, 4);
  await flag(page, 4, 2);
  await cell(page, 2, 5).click();
  await cell(page, 3, 3).click();
  await expect(heading(page, "Finish the board")).toBeVisible();

  await cell(page, 5, 0).click();
  await expect(heading(page, "That was a mine")).toBeVisible();
  await expect(cell(page, 5, 0)).toHaveAttribute("data-note", "blamed");
  for (const place of LAST_SAFE_CELLS) await cell(page, ...place).click();
  await expect(heading(page, "You won!")).toBeVisible();
  await page.goto("/learn");
  await page.reload();
  await expect(page.getByText("Won. Play it again")).toBeVisible();
  expect(calls).toEqual([]);
});

test("the tutorial is played by keyboard, and in Korean by touch", async ({
  page,
  visitor,
  baseURL,
}) => {
  await page.goto("/learn#tutorial");
  await expect(cell(page, 0, 0)).toBeFocused();
  for (const key of "Down Right Space Down Right Right Right f".split(" ")) {
    await page.keyboard.press(/Down|Right/.test(key) ? `Arrow${key}` : key);
  }
  await expect(heading(page, "Now you find one")).toBeVisible();

  const phone = await visitor(`${baseURL}/learn#tutorial`, { ...PHONE, locale: "ko-KR" });
  await cell(phone, 1, 1).tap();
  await expect(phone.getByText("길게 누르거나")).toBeVisible();
  await button(phone, "깃발 모드").tap();
  await cell(phone, 2, 4).tap();
  await cell(phone, 4, 2).tap();
  await cell(phone, 2, 5).tap();
  await cell(phone, 3, 3).tap();
  await expect(heading(phone, "판을 끝내 보세요")).toBeVisible();
});

test("a lesson shows its idea, refutes a wrong answer, and is done after three right ones", async ({
  page,
}) => {
  await page.goto("/learn#1-2-1");
  await button(page, "Show me").click();
  await expect(page.locator(".proof")).toContainText("1-2-1 pattern 1 allows only 1 mine");
  await expect(noted(page, "shared")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Your turn").click();

  // The mine opposite a 1 is wrong, and this puzzle then does not count.
  await safeCells(page);
  const board = await drawn(page);
  const [mine] = [...closureOf({ board }, 2)]
    .map(([place, isMine]) => [...place.split(",").map(Number), isMine])
    .filter(([row, column, isMine]) => isMine && board[row][column] === "C");
  await cell(page, mine[0], mine[1]).click();
  await expect(page.getByText("That cell must be a mine.")).toBeVisible();
  await button(page, "Try again").click();
  await cell(page, ...(await safeCells(page)).at(-1)).click();
  await expect(page.getByText("only a first answer does")).toBeVisible();
  await button(page, "Next puzzle").click();
  await button(page, "Hint").click();
  for (let solved = 0; solved <= 3; solved++) {
    await cell(page, ...(await safeCells(page)).at(-1)).click();
    await expect(page.getByRole("img", { name: `${solved} of 3 done` })).toBeVisible();
    await expect(page.getByText("since you had the hint")).toHaveCount(solved === 0 ? 1 : 0);
    await button(page, solved < 3 ? "Next puzzle" : "Finish").click();
  }
  await expect(page.getByRole("link", { name: "Next: 1-2-2-1" })).toBeFocused();
  await page.reload();
  await expect(page.getByRole("img", { name: "3 of 3 done" })).toBeVisible();
  await page.goto("/learn#nonsense");
  await expect(page.getByText("1 of 14 done", { exact: true })).toBeVisible();
});

test("a timed drill passes over a slip, and keeps its best time", async ({ page }) => {
  await page.goto("/learn#glance");
  await button(page, "Start the clock").click();
  await expect(page.getByRole("timer")).toBeVisible();
  const board = await drawn(page);
  const mines = Number(/\d+/.exec(await page.locator(".learn-count").textContent()));
  const { probabilities } = analysePosition({
    mines: mines + board.join().split("F").length - 1,
    board,
  });
  await cell(
    page,
    ...placesIn(board).find(([r, c]) => board[r][c] === "C" && probabilities[r][c] > 0),
  ).click();
  await expect(page.getByText("This board does not count")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Next board").click();
  for (let passed = 0; passed < 5; passed++) {
    const [safe] = await safeCells(page, "Open 1 cell that must be safe");
    await expect(page.getByText(`${passed} of 5 boards`)).toBeVisible();
    await cell(page, ...safe).click();
    await expect(page.getByText(`${passed} of 5 boards`)).toBeHidden();
  }
  const [time] = /[\d.]+ s/.exec(await page.getByText("5 boards in").textContent());
  await page.goto("/learn");
  await page.reload();
  await expect(page.getByRole("link", { name: "At a glance" })).toContainText(
    `Your best is ${time}`,
  );
});

test("a puzzle moves the strength once, and damaged progress starts afresh", async ({ page }) => {
  await page.addInitScript(() => {
    const value = { rating: 900, drills: "broken" };
    localStorage["edgesweeper.learning"] ??= JSON.stringify({ format: 1, value });
    localStorage["edgesweeper.mistakes"] ??= JSON.stringify({ format: 1, value: [{ board: 7 }] });
  });
  await page.goto("/learn#puzzles");
  await cell(page, ...(await safeCells(page))[0]).dblclick();
  await expect(page.locator(".learn-rating")).toHaveText(/^Puzzle rating 9(29|36|44|69)\+\1$/);
  await page.goto("/learn#mistakes");
  await expect(heading(page, "No mistakes are waiting")).toBeVisible();
});

test("a kept mistake comes round until it is solved at once", async ({ page }) => {
  const mistake = {
    lesson: "counting",
    task: "open",
    mines: 1,
    board: ["001CC", "001CC"],
    played: [0, 3],
  };
  await page.addInitScript((kept) => {
    localStorage["edgesweeper.mistakes"] ??= JSON.stringify({ format: 1, value: [kept] });
  }, mistake);
  await page.goto("/learn#mistakes");
  await expectBoard(page, mistake.board);
  await cell(page, 1, 3).click();
  await expect(page.getByText("The mines could lie as shown")).toBeVisible();
  await expect(cell(page, 1, 3)).toHaveAttribute("data-note", "blamed");
  await cell(page, 0, 4).click();
  await button(page, "Next puzzle").click();
  await cell(page, 1, 4).click();
  await button(page, "Finish").click();
  await page.reload();
  await expect(heading(page, "No mistakes are waiting")).toBeVisible();
});
