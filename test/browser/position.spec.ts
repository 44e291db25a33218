import { expect, expectAccessible, test } from "./fixtures";
import { button, cell } from "./support/game";

const field = (page, name) => page.getByRole("textbox", { name });

async function analyse(page, board) {
  await field(page, "The board").fill(board);
  await button(page, "Analyse").click();
}

test("a position's proof is walked through, past the steps that are flagged", async ({ page }) => {
  await page.goto("/position#mines=2&board=CCC-121");
  const proof = page.getByRole("group", { name: "The proof" });
  await expect(proof).toContainText("1-2-1");
  await expect(cell(page, 0, 2)).toHaveAttribute("data-note", "mine");
  await expectAccessible(page);
  await button(page, "Next step").dblclick();
  await expect(proof).toContainText(/already touches its mine.*Step 2 of 2/);
  await expect(cell(page, 1, 2)).toHaveAttribute("data-note", "because");

  await analyse(page, "CCF\n121");
  await expect(button(page, "Next step")).toBeHidden();
  await expect(proof).toContainText("already touches its mine");
});

test("a guess that is not the safest says why, an overruled count is told, and refused text takes the board away", async ({
  page,
}) => {
  await page.goto("/position#mines=8&board=C12CCCCCCCCCCCCCCCCC-C12CCCCCCCCCCCCCCCCC");
  await expect(page.locator(".proof")).toContainText(/50% risk\. A cell with 1\d% risk is safer/);

  await field(page, "Mines").fill("2");
  await analyse(page, "3x2x1\n1HH\nHHH");
  await expect(page.getByRole("alert")).toContainText("as 1, so your 2 was not used");
  await expect(page.locator(".odds")).toHaveCount(5);

  await analyse(page, "1CC\nC");
  await expect(page.getByRole("grid")).toBeHidden();
  await expect(page.locator(".proof")).toBeHidden();
  await expect(page).toHaveURL(/\/position$/);
});
