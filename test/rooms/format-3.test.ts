import { expect, test } from "vitest";
import { get, open, passTime, play, post } from "../api/client";
import { finishTry, readGroup } from "../api/grouping";
import { begin, column, gameOf, readParty } from "../api/partying";
import { allFinished, readRace, standingsOnce } from "../api/racing";
import { won } from "../player/facts";
import { storedRooms } from "./stored-rooms";

const restore = storedRooms(
  import.meta.glob("../fixtures/format-3/*.json", { eager: true, import: "default" }),
);

/** From the layout in a game's first snapshot. */
const safeCellsOf = ({ rows: [[, , , , snapshot]] }) =>
  JSON.parse(snapshot).state.layout.flatMap((text, row) =>
    [...text].flatMap((glyph, column) => (glyph === "." ? open(row, column) : [])),
  );

const exchange = (id, key, more = {}) =>
  post(`/ledgers/${id}/facts`, { after: 0, from: 0, facts: [], games: [], drop: [], ...more }, key);

test("a try that is under way ends in its daily's counts and in its group's week", async () => {
  const [daily, group] = [await restore("daily"), await restore("group")];
  const game = await restore("try-playing");
  passTime(1000);
  const finish = await finishTry({ ...game, mines: [], safe: safeCellsOf(game) });
  expect(finish).toEqual({ mines: 0, elapsedMs: 3000, ownClock: false });
  expect((await readRace(daily)).sitePlayers).toBe(2);
  expect((await readGroup(group)).week.standings).toMatchObject([
    { name: "지뢰", points: 7 },
    { name: "Ada", points: 5 },
  ]);
});

test("a race takes the result of a dealt entry, and still hides a removed one", async () => {
  const [race, entry] = [await restore("race"), await restore("race-entry")];
  await play(entry, safeCellsOf(entry));
  expect(await standingsOnce(race, allFinished)).toMatchObject([
    { entry: 2, name: "Ada", rank: 1, elapsedMs: 700 },
  ]);
});

test("a party that is over plays again, from no points", async () => {
  const party = await restore("party");
  const { safe } = await begin(party);
  expect((await play(await gameOf(party, party), safe)).body.status).toBe("won");
  const again = await readParty(party);
  expect([again.round, again.final, column(again, "points")]).toEqual([1, null, [0, 0]]);
});

test("a duel plays on", async () => {
  const { id, key } = await restore("duel");
  await post(`/duels/${id}/actions`, { action: "defend" }, key);
  expect((await get(`/duels/${id}`)).body.turn).toBe(3);
});

test("a ledger gives all its facts, passes a new one on, and knows who was unlinked", async () => {
  const { id, key, linkedKey, unlinkedKey, exchanged } = await restore("ledger");
  expect((await exchange(id, key)).body).toMatchObject(exchanged);
  await exchange(id, key, { facts: [won("new", 5)] });
  const { body } = await exchange(id, linkedKey, { after: exchanged.head });
  expect(JSON.parse(body.facts)).toEqual([won("new", 5)]);
  expect((await exchange(id, unlinkedKey)).body).toEqual({ parting: "cutOff" });
});
