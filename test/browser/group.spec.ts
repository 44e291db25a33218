import { expect, test } from "./fixtures";
import {
  button,
  call,
  cell,
  covered,
  drawn,
  expectBoard,
  firstClick,
  gameIdOf,
  keyOf,
  LAYOUT,
  openGame,
  uploaded,
} from "./support/game";

const EXPERT = Array(16).fill("C".repeat(30));
const people = (page) => page.getByRole("list", { name: "Also here" });

async function share(page, whileOpen = async () => {}) {
  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link to play" }).inputValue();
  await whileOpen();
  await button(page, "Close").click();
  await uploaded(page);
  return link;
}

test("a shared game is offered three lives, asks a friend's name, and says who did what", async ({
  page,
  visitor,
}) => {
  await page.goto("/");
  await button(page, "Intermediate").click();
  await firstClick(page, 8, 8);
  const link = await share(page, () =>
    page.getByRole("switch", { name: "Play with three lives" }).check(),
  );
  const friend = await visitor(link);
  await friend
    .getByRole("form", { name: "Tell the others who you are" })
    .getByLabel("Your name")
    .fill("Grace");
  await button(friend, "Done").click();
  await expect(people(page)).toHaveText("Grace");

  const [first, second, third] = await covered(page, "*");
  await cell(friend, ...first).click();
  await expect(page.getByLabel("Lives left")).toHaveText("2");
  await expect(page.getByLabel("Mines left")).toHaveText("39");
  for (const mine of [second, third]) await cell(page, ...mine).click();
  const credits = page.getByRole("list", { name: "Who did what" }).getByRole("listitem");
  await expect(credits).toHaveText([
    /^You cleared \d+ cells and hit the mines/,
    `Grace cleared 0 cells and hit the mine at row ${first[0] + 1}, column ${first[1] + 1}`,
  ]);

  await button(page, "New game").click();
  await expect(friend.getByLabel("Lives left")).toHaveText("3");
  await friend.goBack();
  await expect(friend.getByRole("heading", { name: "Hit a mine" })).toBeVisible();
});

test("somebody who reviews a lost game is offered the next one, and not thrown into it", async ({
  page,
  visitor,
}) => {
  await page.goto("/");
  await button(page, "Intermediate").click();
  const id = await firstClick(page, 8, 8);
  await cell(page, ...(await covered(page, "*"))[0]).click();
  await uploaded(page);
  const friend = await visitor(page.url());
  await button(friend, "Replay").click();
  await expect(people(page)).toHaveText("1 watching");
  await button(page, "New game").click();
  await expect(button(friend, "Go to it")).toBeInViewport();
  await expect(friend.getByRole("group", { name: "Replay" })).toBeVisible();
  expect(gameIdOf(friend)).toBe(id);
});

test("a link that was shared before a reload still leads to the players", async ({
  page,
  visitor,
}) => {
  await page.goto("/");
  const link = await share(page);
  await page.reload();
  await button(page, "Expert").click();
  await expectBoard(page, EXPERT);
  const friend = await visitor(link);
  await button(friend, "Go to it").click();
  await expect(friend).toHaveURL(new RegExp(gameIdOf(page)));
});

test("from a game that already has a next one, a new game takes everyone along, past a deleted one", async ({
  page,
  visitor,
}) => {
  const { id, key, playUrl } = await call(page.request, "games", {
    data: { layout: LAYOUT, moves: [{ row: 3, column: 5 }] },
  });
  const second = await call(page.request, `games/${id}/rematch`, { key, data: {} });
  await call(page.request, `games/${second.id}/rematch`, { key, data: {} });
  await page.request.delete(`/api/games/${second.id}`, {
    headers: { Authorization: `Bearer ${key}` },
  });
  await page.goto(playUrl);
  const friend = await visitor(playUrl);
  for (const each of [page, friend]) await expect(people(each)).toBeVisible();
  await button(page, "Expert").click();
  await button(page, "Start for everyone").click();
  for (const each of [page, friend]) await expectBoard(each, EXPERT);
  expect(gameIdOf(friend)).toBe(gameIdOf(page));
});

test("a player with no socket is listed, and is asked before ending everyone's game", async ({
  page,
  relay,
  visitor,
}) => {
  relay.blocksSockets = true;
  const game = await openGame(page);
  const friend = await visitor(`${relay.url}/g/${game.id}#${game.key}`);
  await expect(people(page)).toHaveText("Guest");
  await expect(people(friend)).toHaveText("Guest");
  await button(friend, "Expert").click();
  await button(friend, "Start for everyone").click();
  await expectBoard(page, EXPERT);
});

test("a link works with punctuation after it, and with a damaged key where the right one is kept", async ({
  page,
  visitor,
}) => {
  await page.goto("/");
  await button(page, "Expert").click();
  const id = await firstClick(page);
  const [key, board] = [await keyOf(page), await drawn(page)];
  await uploaded(page);
  await expectBoard(await visitor(`${page.url()}).`), board);
  await page.goto("/duel");
  await page.goto(`/g/${id}#${key.slice(0, -3)}`);
  await expect(button(page, "New game")).toBeVisible();
});
