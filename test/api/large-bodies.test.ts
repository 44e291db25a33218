// A large body is validated in its room, and a small one in the Worker. Spaces make one of the other.
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { secureRandomFrom } from "../../core/random/sources";
import { drawKey, gameIdOf } from "../../core/random/tokens";
import { flag, gameOn, open, post, setting, stopTime, tablesOf } from "./client";

const FIELD = [".*.*."];
const click = (more = {}) => ({
  type: "click",
  ...open(0, 0),
  client: "me",
  ref: 1,
  at: 0,
  ...more,
});
const report = (...commands) => ({ playerId: "me", now: 0, commands });
const upload = (...commands) => ({ ...report(...commands), game: { layout: FIELD } });

function unstored() {
  const key = drawKey(secureRandomFrom(crypto));
  return { id: gameIdOf(key), key };
}

const stored = () => gameOn(FIELD[0]);
const otherKey = (make) => async () => ({ ...(await make()), key: unstored().key });

/** The answer, less the game's own id and key. */
async function answerTo(route, make, body, spaces) {
  const { id, key } = await make();
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const answer = await post(`/games${route && `/${id}${route}`}`, text + " ".repeat(spaces), key);
  const shown = JSON.stringify(answer.body).replaceAll(answer.body.id ?? id, "ID");
  return { status: answer.status, body: shown.replaceAll(answer.body.key ?? key, "KEY") };
}

test.each([
  [201, "", unstored, { layout: FIELD, moves: [open(0, 0)] }],
  [400, "", unstored, { layout: FIELD, seed: 1 }],
  [400, "", unstored, { moves: [{ row: 0 }] }],
  [200, "/moves?client=me&ref=1", stored, [open(0, 0), flag(0, 1)]],
  [400, "/moves?client=me", stored, [open(0, 0)]],
  [400, "/moves", stored, [open(0, 0), { row: 0, colunm: 1 }]],
  [400, "/moves", stored, "[{]"],
  [400, "/moves", unstored, [{ row: "x" }]],
  [403, "/moves", otherKey(stored), [open(0, 0)]],
  [404, "/moves", unstored, [open(0, 0)]],
  [413, "/moves", stored, Array(1001).fill(0)],
  [200, "/upload", unstored, upload(click())],
  [400, "/upload", unstored, upload(click({ ref: 0 }))],
  [403, "/upload", otherKey(unstored), upload(click())],
  [200, "/report", stored, report(click())],
  [400, "/report", stored, report(click({ type: "dig" }))],
])("a large body gets the same %i as a small one at /games%s", async (status, ...request) => {
  stopTime();
  const small = await answerTo(...request, 0);
  expect(small.status).toBe(status);
  expect(await answerTo(...request, 4096)).toEqual(small);
});

test.each(["", "/moves", "/upload", "/report"])(
  "at /games%s only a large bad body reaches a room, which stores nothing",
  async (route) => {
    const rooms = env.GAMES;
    const getByName = vi.fn((id) => rooms.getByName(id));
    setting("GAMES", { getByName });
    await answerTo(route, unstored, { unknown: 1 }, 0);
    expect(getByName).not.toHaveBeenCalled();
    expect((await answerTo(route, unstored, { unknown: 1 }, 4096)).status).toBe(400);
    expect(getByName).toHaveBeenCalledOnce();
    expect(await tablesOf("GAMES", getByName.mock.calls[0][0])).toEqual([]);
  },
);
