import { LANGUAGES } from "../../site/build/messages";
import { expect, test } from "./fixtures";
import { button, cell, chooseLanguage, createGame, LAYOUT } from "./support/game";
import { weigh } from "./support/weigh";

test("the browser's language chooses Korean, errors too, and the switch is kept", async ({
  request,
  visitor,
}) => {
  const game = await createGame(request, { layout: LAYOUT });
  const korean = await visitor(`${game.url}#${"x".repeat(game.key.length)}`, { locale: "ko-KR" });
  await expect(korean.getByText("링크의 키가 맞지 않아")).toBeVisible();
  await expect(korean.locator("html")).toHaveAttribute("lang", "ko");
  await expect(cell(korean, 0, 1)).toHaveAccessibleName("닫힌 칸, 1행 2열");
  await chooseLanguage(korean, "en");
  await expect(cell(korean, 0, 1)).toHaveAccessibleName("covered, row 1, column 2");
  await korean.goto("/");
  await expect(button(korean, "New game")).toBeVisible();
  await expect(korean.locator("html")).toHaveAttribute("lang", "en");
});

test("in every language, the game page is at most 60 kB before it can be played", async ({
  browser,
  server,
}) => {
  for (const language of LANGUAGES) {
    const { script, messages, together } = await weigh(browser, server.url, language);
    expect(Math.min(script, messages)).toBeGreaterThan(0);
    expect.soft(together, language).toBeLessThanOrEqual(60);
  }
});
