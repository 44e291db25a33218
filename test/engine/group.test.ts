import { expect, test } from "vitest";
import { dailyIdOf } from "../../core/contract/dailies";
import { beginningOf, endOf, isDay, mondayOf, weekFrom } from "../../core/contract/days";
import { apply } from "../../core/engine/group/apply";
import { takeEnding } from "../../core/engine/group/decide";
import { beatsUsual, scoresOf, USUAL_OF, winnersOf } from "../../core/engine/group/points";
import { startGroup } from "../../core/engine/group/state";
import { seededRandom } from "../../core/random/sources";

const MONDAY = "2027-03-29";
const archiveOf = (tables) => ({ triesAt: (raceId) => tables[raceId] ?? [] });
const done = (member, elapsedMs, more = {}) => ({
  member,
  gameId: "game",
  finish: { mines: 0, elapsedMs, ownClock: false, beatsUsual: false, ...more },
});

test("a date lasts 50 hours, and its week begins on Monday", () => {
  const times = [beginningOf("2027-01-01"), endOf("2027-01-01")];
  expect(times).toEqual(["2026-12-31T10:00Z", "2027-01-02T12:00Z"].map(Date.parse));
  expect(["2027-01-03", "2027-01-04"].map(mondayOf)).toEqual(["2026-12-28", "2027-01-04"]);
  const days = ["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", "", "9999-12-31"];
  expect(days.filter(isDay)).toEqual(["2028-02-29"]);
});

test("a day counts once, first place needs company, and a begun board earns nothing", () => {
  const tables = {
    "pocket-2027-03-29": [done(1, 9000, { mines: 1 }), done(2, 50_000), { member: 3, gameId: "g" }],
    "daily-2027-03-29": [done(1, 80_000, { beatsUsual: true })],
    "daily-2027-04-05": [done(3, 1000)],
  };
  expect(scoresOf(MONDAY, archiveOf(tables))).toEqual([
    { member: 1, points: 5 + 1 + 3, days: 1 },
    { member: 2, points: 5 + 1 + 1, days: 1 },
  ]);
});

test("one's usual time is the median of the latest, and a first time beats nothing", () => {
  const tries = [[], [30], [10, 20], [10, 90, 21], [10, 20, 90]];
  expect(tries.map((latest) => beatsUsual(20, latest))).toEqual([false, true, false, true, false]);
});

test("of four who never miss a day, the one who is always fastest wins under half the weeks", () => {
  const random = seededRandom("a family");
  const latest = {};
  function play(member, level) {
    const elapsedMs = member * 100_000 + random(30_000);
    const before = latest[member + level] ?? [];
    latest[member + level] = [...before, elapsedMs].slice(-USUAL_OF);
    return done(member, elapsedMs, { beatsUsual: beatsUsual(elapsedMs, before) });
  }
  const wins = [0, 0, 0, 0];
  for (let week = 0; week < 1000; week++) {
    const tables = {};
    for (const day of weekFrom(MONDAY))
      for (const level of ["pocket", "intermediate"])
        tables[dailyIdOf({ level, day })] = [1, 2, 3, 4].map((member) => play(member, level));
    for (const member of winnersOf(MONDAY, scoresOf(MONDAY, archiveOf(tables))).members)
      wins[member - 1]++;
  }
  expect(wins[0]).toBe(Math.max(...wins));
  expect(wins[0], String(wins)).toBeLessThan(500);
  expect(Math.min(...wins)).toBeGreaterThan(100);
});

test("a podium counts once, for seated members and a lone namesake, and places nobody idle", () => {
  const state = [
    ...["Ada", "Bo", "Sam", "Sam"].map((name) => ({ type: "joined", name, keyHash: name })),
    { type: "party", id: "p", host: 1, at: 0 },
    { type: "seated", partyId: "p", player: 2, member: 1 },
  ].reduce(apply, startGroup({ id: "g", name: "G", invite: "i", makerKeyHash: "m" }));
  const names = ["Ada", "Ada", "Bo", "Sam"];
  const players = names.map((name, index) => ({ player: index + 1, name, points: index + 1 }));
  players.push({ player: 5, name: "Idle", points: 0 });
  const ending = { serial: 3, endedAt: 5, players };
  const after = apply(state, takeEnding(state, "p", ending));
  expect(after.podiums[0].places.map(({ member }) => member)).toEqual([null, 2, 1, null]);
  expect(after.members.map(({ partyPoints }) => partyPoints)).toEqual([2, 3, 0, 0]);
  expect(takeEnding(after, "p", ending)).toBeNull();
});
