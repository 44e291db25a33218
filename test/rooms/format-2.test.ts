import { expect, test } from "vitest";
import { passTime, play, post } from "../api/client";
import { column, courseOf, partyOnce } from "../api/partying";
import { allFinished, standingsOnce, WIN } from "../api/racing";
import { storedRooms } from "./stored-rooms";

const restore = storedRooms(
  import.meta.glob("../fixtures/format-2/*.json", { eager: true, import: "default" }),
);

test("a game from a page keeps its lost life and its wasted click, and plays on to a win", async () => {
  expect((await play(await restore("game-from-a-page"), WIN)).body).toMatchObject({
    status: "won",
    livesLeft: 2,
    elapsedMs: 750,
    score: { allClicks: { left: 5, right: 1, chord: 0 } },
  });
});

test("a duel plays on, against its easy computer", async () => {
  const { id, key } = await restore("duel");
  const { body } = await post(`/duels/${id}/actions`, { action: "defend" }, key);
  expect([body.turn, body.fighters[1].strength]).toEqual([3, "easy"]);
});

test("a race takes the result of its entry", async () => {
  const [race, entry] = [await restore("race"), await restore("race-entry")];
  passTime(100);
  await play(entry, WIN);
  const standings = await standingsOnce(race, allFinished);
  expect(standings.map(({ name }) => name)).toEqual(["지뢰", "Ada"]);
});

test("a party in its second round plays it out, and adds to the first one's points", async () => {
  const games = [await restore("party-game-1"), await restore("party-game-2")];
  const party = await restore("party");
  for (const game of games) {
    passTime(100);
    await play(game, (await courseOf(party)).safe);
  }
  const ended = await partyOnce(party, ({ status }) => status === "results");
  expect([column(ended, "timeMs"), column(ended, "points")]).toEqual([
    [100, 200],
    [4, 2],
  ]);
});
