import { expect } from "@playwright/test";

/**
 * Opening the bottom right corner gives OPENED. The 1 at (1, 1) then touches only the mine at
 * (0, 0) and the safe cells (0, 1) and (0, 2), which makes it a number to chord on.
 */
export const LAYOUT = ["*..*.*", "......", "......", "......"];
export const OPENED = ["CCCCCC", "111121", "000000", "000000"];
export const CORNER = { row: 3, column: 5 };

export async function call(request, path, { key, data } = {}) {
  const response = await request.fetch(`/api/${path}`, {
    method: data ? "POST" : "GET",
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    data,
    // The server closes an idle connection after five seconds, perhaps just as it is reused.
    maxRetries: 2,
  });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

export const createGame = (request, data) => call(request, "games", { data });

/** Goes to a game's page, and waits until its socket has spoken. */
export async function visitLive(page, address) {
  const live = page
    .waitForEvent("websocket")
    .then((socket) =>
      socket.waitForEvent(
        "framereceived",
        ({ payload }) => /"confirmed"|"problem"/.test(payload) || !address.includes("#"),
      ),
    );
  await page.goto(address);
  await live;
}

/** Makes a game through the API, and opens its play link. */
export async function openGame(page, data = { layout: LAYOUT, moves: [CORNER] }, origin = "") {
  const game = await createGame(page.request, data);
  await visitLive(page, `${origin}/g/${game.id}#${game.key}`);
  return game;
}

/** The moves that the server has stored, as "open 0,1". */
export async function storedMoves(page, { id }) {
  const { moves } = await call(page.request, `games/${id}/moves`);
  return moves.map(({ action, row, column }) => `${action} ${row},${column}`);
}

/** The moves that the page sends by socket from now on, whether or not they change anything. */
export function sentMoves(page) {
  const sent = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const moves = payload.startsWith("{") ? (JSON.parse(payload).commands ?? []) : [];
      sent.push(
        ...moves
          .filter(({ action }) => action !== "none")
          .map(({ action, row, column }) => `${action} ${row},${column}`),
      );
    }),
  );
  return sent;
}

export const cell = (page, row, column) =>
  page.locator(`.grid > :nth-child(${row + 1}) > :nth-child(${column + 1})`);

export async function centreOf(page, row, column) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function hover(page, row, column) {
  const { x, y } = await centreOf(page, row, column);
  await page.mouse.move(x, y);
}

export const flag = (page, row, column) => cell(page, row, column).click({ button: "right" });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const gameIdOf = (page) => new URL(page.url()).pathname.split("/")[2];

/** The board as it is drawn, in the symbols of the API. */
export const drawn = (page) =>
  page.evaluate(() => {
    const symbols = {
      covered: "C",
      flag: "F",
      question: "?",
      mine: "*",
      hit: "X",
      wrong: "!",
      found: "F",
    };
    return [...document.querySelectorAll(".grid > .row")].map((row) =>
      [...row.children]
        .map((each) => symbols[each.classList[1]] ?? (each.textContent || "0"))
        .join(""),
    );
  });

export const expectBoard = (page, rows) => expect.poll(() => drawn(page)).toEqual(rows);
export const expectTopRow = (page, row) => expectBoard(page, [row, ...OPENED.slice(1)]);

/** Makes the first click on the home page's board, and waits for its game. */
export async function firstClick(page, row = 0, column = 0) {
  await cell(page, row, column).click();
  await expect(page).toHaveURL(/\/g\//);
  await expect(cell(page, row, column)).toHaveClass(/open/);
  return gameIdOf(page);
}

/** A game that the page made, as a script reads it once its link works. */
export async function uploaded(page, id = gameIdOf(page)) {
  await expect
    .poll(async () => (await page.request.get(`/api/games/${id}`, { maxRetries: 2 })).status())
    .toBe(200);
  return call(page.request, `games/${id}`);
}

/** Runs in the page: the game as the browser has saved it, with the commands that were given since. */
async function savedGame(id) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("edgesweeper"));
  const reading = database.transaction(["games", "commands"]);
  const [game, loose] = await Promise.all([
    done(reading.objectStore("games").get(id)),
    done(reading.objectStore("commands").getAll(IDBKeyRange.bound([id], [id, []]))),
  ]);
  database.close();
  return game && { key: game.key, commands: [...game.commands, ...loose] };
}

async function savedOf(page) {
  await expect.poll(() => page.evaluate(savedGame, gameIdOf(page))).toBeTruthy();
  return page.evaluate(savedGame, gameIdOf(page));
}

export const keyOf = async (page) => (await savedOf(page)).key;

export const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
  });

/** The cells of a level's row of records, on the Stats page. */
export async function recordsOf(page, level) {
  await page.getByRole("link", { name: "Stats" }).click();
  return page
    .getByRole("table", { name: "Records" })
    .getByRole("row", { name: level })
    .getByRole("cell");
}

/** Headless Chromium never hides a tab, so this tells the page that it has. */
export const hideTab = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });

export async function chooseFromMenu(page, name) {
  await button(page, "Menu").click();
  await page.locator(".menu-items").getByText(name, { exact: true }).click();
}

/** From the menu, whatever language it is in. */
export async function chooseLanguage(page, language) {
  await page.locator(".menu > button").click();
  await page.locator(".menu-language select").selectOption(language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await page.keyboard.press("Escape");
}

/** The mines of the game on screen, from the browser's own copy. */
const minesOf = async (page) => (await savedOf(page)).commands.find(({ layout }) => layout).layout;

/** The covered cells of the game on screen that hold this: "*" or ".". */
export async function covered(page, ground) {
  const [layout, board] = [await minesOf(page), await drawn(page)];
  return layout.flatMap((text, row) =>
    [...text].flatMap((glyph, column) =>
      glyph === ground && board[row][column] === "C" ? [[row, column]] : [],
    ),
  );
}

export async function clickAll(page, cells) {
  const [{ x, y }, { width }] = [await centreOf(page, 0, 0), await cell(page, 0, 0).boundingBox()];
  for (const [row, column] of cells)
    await page.mouse.click(x + column * (width + 2), y + row * (width + 2));
}

/** For a test that is not about the mouse: the page makes the clicks, with no frame between them. */
export const openAll = (page, cells) =>
  page.evaluate((places) => {
    const rows = document.querySelector(".grid").children;
    for (const target of places.map(([row, column]) => rows[row].children[column])) {
      const { x, y } = target.getBoundingClientRect();
      for (const type of ["mousedown", "mouseup"])
        target.dispatchEvent(
          new MouseEvent(type, { clientX: x + 5, clientY: y + 5, bubbles: true }),
        );
    }
  }, cells);

/** Plays on, by the analysis of what is drawn, until the game ends. That is not a hint. */
export async function playToTheEnd(page, mines) {
  const result = page.getByRole("region", { name: "Result" });
  while (!(await result.isVisible())) {
    const board = await drawn(page);
    if (await result.isVisible()) break;
    const { probabilities, move } = await call(page.request, "analysis", {
      data: { mines, board },
    });
    const safe = probabilities.flatMap((chances, row) =>
      chances.flatMap((chance, column) => (chance === 0 ? [[row, column]] : [])),
    );
    await openAll(page, safe.length > 0 ? safe : [[move.row, move.column]]);
    await expect(page.locator("[data-note=pressed]")).toHaveCount(0);
  }
}

export async function chooseFile(page, name, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(file);
}
