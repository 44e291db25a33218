import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import transcriptLayout from "../fixtures/transcript-layout.txt?raw";
import {
  call,
  chord,
  flag,
  gameOn,
  get,
  newGame,
  open,
  passTime,
  play,
  post,
  question,
  read,
  refusal,
  sql,
  stopTime,
  unmark,
} from "./client";

const rowsOf = async ({ id }) => (await sql("GAMES", id, "SELECT id FROM journal")).length;

test("the console run gives its very board, and then the loss", async () => {
  const game = await newGame({ layout: transcriptLayout });
  const { key, id } = game;
  const first = await call("POST", `/games/${id}/moves`, {
    key,
    body: { row: 0, column: 0 },
    headers: { Accept: "text/plain" },
  });
  expect(first.body).toBe(
    `${"0 1 C C C C C C C C\n".repeat(3)}1 1 C C C C C C C C\n${"C C C C C C C C C C\n".repeat(6)}`,
  );
  expect((await play(game, open(0, 3))).body).toMatchObject({ status: "lost", version: 2 });
});

test("a flag before the first open is shown, counted and kept", async () => {
  const game = await gameOn("*..*.");
  expect((await play(game, [flag(0, 0), flag(0, 3), flag(0, 4)])).body).toMatchObject({
    status: "ready",
    minesLeft: -1,
  });
  expect((await play(game, open(0, 1))).body).toMatchObject({
    status: "playing",
    board: ["F1CFF"],
  });
});

test("a win flags the mines, zeroes the counter and gives the score", async () => {
  stopTime();
  const game = await gameOn("*.. ... ..*", { moves: [open(0, 2), flag(0, 0), question(2, 2)] });
  passTime(2000);
  expect((await play(game, open(2, 0))).body).toMatchObject({
    status: "won",
    board: ["F10", "121", "01F"],
    minesLeft: 0,
    score: { threeBV: 2, solvedThreeBV: 2, clicks: 4, threeBVPerSecond: 1, throughput: 0.5 },
  });
  expect((await get(`/games/${game.id}/layout`)).body).toEqual({
    layout: ["*..", "...", "..*"],
    mbf: "03 03 00 02 00 00 02 02",
  });
});

test("two players who open the last two safe cells together win once", async () => {
  const game = await gameOn(".*.*.", { moves: [open(0, 2)] });
  const answers = await Promise.all([play(game, open(0, 0)), play(game, open(0, 4))]);
  expect(answers.map(({ body }) => body.status).toSorted()).toEqual(["playing", "won"]);
  expect(await read(game)).toMatchObject({ status: "won", version: 3 });
});

describe("a batch", () => {
  test("is one row, and is cut short where the game ends", async () => {
    const game = await gameOn(".*.*.");
    const { body } = await play(game, [open(0, 0), open(0, 0), open(0, 1), open(0, 2)]);
    expect([body.board, body.version, await rowsOf(game)]).toEqual([["1XC*C"], 2, 2]);
  });

  test.each([
    [[open(0, 0), open(0, 5)], "moves[1].column must be a whole number from 0 to 4, not 5."],
    [open(-1, 0), "row must be a whole number from 0 to 0, not -1."],
    [[open(0, 0), { row: 0 }], "[1].column is missing: it must be a whole number, counted from 0."],
    [
      { action: "dig", row: 0, column: 0 },
      'action must be one of open, flag, question, unmark, chord, not "dig".',
    ],
    [5, "The body must be a move or an array of moves, not 5."],
  ])("%j is refused whole", async (moves, detail) => {
    const game = await gameOn(".*.*.");
    expect((await play(game, moves)).body.detail).toBe(detail);
    expect(await read(game)).toMatchObject({ version: 0, board: ["CCCCC"] });
  });

  test("that changes nothing is no error, and is not stored", async () => {
    const game = await gameOn(".*.*.");
    const answers = [await play(game, []), await play(game, [unmark(0, 0), chord(0, 0)])];
    expect([...answers.map(({ status }) => status), await rowsOf(game)]).toEqual([200, 200, 1]);
  });
});

describe("a resent request", () => {
  const sequence = [open(0, 1), unmark(0, 1)];

  test("counts once, also after the object was dropped from memory", async () => {
    const game = await gameOn(".*.*.", { moves: [open(0, 0), flag(0, 1)] });
    await play(game, sequence, "?client=me&ref=7");
    expect((await play(game, sequence, "?client=me&ref=7")).body).toMatchObject({
      status: "playing",
      version: 3,
    });
    await abortAllDurableObjects();
    expect((await play(game, sequence, "?client=me&ref=6")).body).toMatchObject({
      status: "playing",
      version: 3,
    });
    expect((await play(game, sequence, "?client=you&ref=7")).body.status).toBe("lost");
  });

  test("succeeds after the end, where a new one does not", async () => {
    const game = await gameOn("*.");
    await play(game, open(0, 1), "?client=me&ref=0");
    expect((await play(game, open(0, 1), "?client=me&ref=0")).status).toBe(200);
    expect(refusal(await play(game, open(0, 1), "?client=me&ref=1"))).toBe("409 game_over");
  });

  test.each(["?client=me", "?ref=0", "?client=me&ref=soon", "?client=me&refs=1"])(
    "cannot be named by %s",
    async (query) => {
      expect(refusal(await play(await newGame(), open(0, 0), query))).toBe("400 invalid_request");
    },
  );
});

test("until the end, no answer depends on where the covered mines are", async () => {
  stopTime();
  async function transcript(layout) {
    const game = await gameOn(layout);
    const path = `/games/${game.id}`;
    const answers = [game];
    for (const move of [
      flag(0, 5),
      open(0, 0),
      flag(0, 2),
      chord(0, 1),
      question(0, 4),
      open(0, 5),
    ]) {
      answers.push(await play(game, move));
    }
    answers.push(
      await post(`${path}/hint`, {}, game.key),
      await post(`${path}/pause`, { paused: true }, game.key),
    );
    for (const route of ["", "/moves", "/layout", "/review"]) answers.push(await get(path + route));
    return JSON.stringify(answers).replaceAll(game.id, "ID").replaceAll(game.key, "KEY");
  }
  expect(await transcript("..**...")).toBe(await transcript("..*..*."));
});
