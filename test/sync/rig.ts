// The site's own sessions, in Node, against the real server.
import { afterEach, expect, vi } from "vitest";
import { clientOver } from "../../core/client/client";
import { overHttp } from "../../core/client/http";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { layoutOf } from "../../core/engine/game/state";
import { allOf } from "../../core/player/facts";
import { GameSession } from "../../site/play/session/session";
import { draftGame, openGame } from "../../site/sync/open-game";
import { FakeBrowser } from "../support/browser";
import { server } from "../support/shared-server";

vi.mock("../../site/solver/solver", async () => {
  const { reviewMoves } = await import("../../core/analysis/review");
  const lessons = await import("../../core/analysis/lessons/played-moves");
  return {
    askSolver: async (ask) => ({ ok: true, value: await ask({ reviewMoves, ...lessons }) }),
  };
});

const browsers = [];
const sessions = [];
const closings = [];

afterEach(() => {
  vi.restoreAllMocks();
  for (const close of closings.splice(0)) close();
  for (const browser of browsers.splice(0)) browser.cut();
  for (const session of sessions.splice(0)) session.close();
});

export const afterwards = (close) => closings.push(close);

export const until = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });

/** The API, as a script calls it. */
export const script = clientOver(overHttp({ origin: server.url, request: fetch }));
export const stored = async (session) => (await script.readGame(session.address())).value;

export function newBrowser() {
  browsers.push(new FakeBrowser(server.url));
  return browsers.at(-1);
}

export function show(game) {
  sessions.push(new GameSession(game));
  return sessions.at(-1);
}

export const click = (session, [row, column], action = "open") =>
  session.click({ type: "click", action, row, column, button: "left" });

export const draft = (tab, recipe = {}) =>
  show(
    draftGame(tab, {
      ...recipe,
      settings: { ...DEFAULT_SETTINGS, height: 16, width: 16, mines: 40, ...recipe.settings },
    }),
  );

/** An Intermediate game after its first click. */
export function begin(tab) {
  const session = draft(tab);
  click(session, [8, 8]);
  return session;
}

export const open = async (tab, { id, key }) => show((await openGame(tab, id, key)).value);

export async function upload(session) {
  await session.catchUp();
  await until(() => session.connection.value).toBe("live");
  return session;
}

/** Another person's page, once both know of each other. */
export async function invite(session, browser = newBrowser()) {
  session.share();
  await upload(session);
  const tab = await browser.load();
  return { browser, tab, session: await upload(await open(tab, session.address())) };
}

/** The covered cells that hold this: "*" or ".". */
export function covered(session, ground) {
  const { board } = session.game.value;
  return layoutOf(session.state()).flatMap((text, row) =>
    [...text].flatMap((glyph, column) =>
      glyph === ground && board[row][column] === "C" ? [[row, column]] : [],
    ),
  );
}

export const win = (session) => covered(session, ".").forEach((cell) => click(session, cell));
export const lose = (session) => click(session, covered(session, "*")[0]);
export const gamesOf = (tab) => allOf(tab.ledger.facts, "played");
