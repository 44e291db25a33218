import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import {
  call,
  flag,
  gameOn,
  get,
  newGame,
  open,
  passTime,
  play,
  post,
  read,
  refusal,
  stopTime,
  tablesOf,
} from "./client";

const pause = ({ id, key }, paused) => post(`/games/${id}/pause`, { paused }, key);
const rematch = ({ id, key }, body = {}) => post(`/games/${id}/rematch`, body, key);

describe("the clock", () => {
  test("is 0 before the first open, still during a pause, and frozen after the end", async () => {
    stopTime();
    const game = await gameOn(".*.*.");
    async function aSecondLater() {
      passTime(1000);
      await abortAllDurableObjects();
      const { elapsedMs, paused, version } = await read(game);
      return [elapsedMs, paused, version];
    }
    expect(await aSecondLater()).toEqual([0, false, 0]);
    await play(game, open(0, 0));
    expect(await aSecondLater()).toEqual([1000, false, 1]);
    await pause(game, true);
    expect(await aSecondLater()).toEqual([1000, true, 1]);
    await pause(game, false);
    expect(await aSecondLater()).toEqual([2000, false, 1]);
    await pause(game, true);
    await play(game, flag(0, 1));
    expect(await aSecondLater()).toEqual([3000, false, 2]);
    await play(game, open(0, 3));
    expect(await aSecondLater()).toEqual([3000, false, 3]);
    expect(refusal(await pause(game, true))).toBe("409 game_over");
  });

  test("is not paused by a body that does not say so", async () => {
    expect((await pause(await newGame(), undefined)).body.detail).toBe(
      "paused is missing: it must be true or false.",
    );
  });
});

test("the layout is secret before the end", async () => {
  const { id } = await newGame({ moves: [open(0, 0)], level: "expert" });
  expect(refusal(await get(`/games/${id}/layout`))).toBe("409 game_not_over");
});

test("a seeded game that slept before its first open still gets its seed's board", async () => {
  const slept = await newGame({ level: "expert", seed: "nap" });
  await abortAllDurableObjects();
  const direct = await newGame({ level: "expert", seed: "nap", moves: [open(8, 8)] });
  expect((await play(slept, open(8, 8))).body.board).toEqual(direct.board);
});

describe("a rematch", () => {
  test("is a new random game with the same rules, for the same key", async () => {
    const old = await gameOn("*... ....", { spread: 4 });
    const { status, body: next } = await rematch(old);
    expect([status, next.key]).toEqual([200, undefined]);
    expect(next).toMatchObject({
      source: "random",
      height: 2,
      width: 4,
      mines: 1,
      spread: 4,
      firstOpen: "opening",
    });
    expect((await play({ id: next.id, key: old.key }, open(0, 0))).status).toBe(200);
    expect(await read(old)).toMatchObject({ rematchId: next.id, status: "ready" });
  });

  test("is one game however often, and however many, ask", async () => {
    const old = await newGame();
    const answers = await Promise.all([
      rematch(old, { level: "expert" }),
      rematch(old, { level: "intermediate" }),
    ]);
    answers.push(await rematch(old));
    for (const { body } of answers) expect(body).toEqual(answers[0].body);
    expect(answers[0].body.height).toBe(16);
  });

  test.each([{ height: 2, width: 2, mines: 4 }, { noGuess: true, spread: 4 }, { seed: 1 }])(
    "%j is refused, and names none",
    async (body) => {
      const old = await newGame();
      expect(refusal(await rematch(old, body))).toBe("400 invalid_request");
      expect((await read(old)).rematchId).toBeNull();
    },
  );
});

test("a deleted game is gone", async () => {
  const { id, key } = await newGame();
  expect((await call("DELETE", `/games/${id}`, { key })).status).toBe(204);
  expect(refusal(await get(`/games/${id}`))).toBe("404 not_found");
  expect(await tablesOf("GAMES", id)).toEqual([]);
});
