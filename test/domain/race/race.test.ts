import { describe, expect, test } from "vitest";
import { Instant } from "../../../core/domain/instant";
import { Deadline } from "../../../core/domain/race/deadline";
import { Race } from "../../../core/domain/race/race";

const CLOSE = 10_000;
const at = (milliseconds) => Instant.at(milliseconds);
const entry = (status, elapsedMs = null, assisted = false) => ({
  enteredAt: 1000,
  status,
  elapsedMs,
  assisted,
});
const raceOf = (entries) => Race.restore({ closesAt: CLOSE, entries });
const order = (race, now) => race.standingsAt(at(now)).map(({ entry, rank }) => [entry, rank]);

test("unassisted wins come first, fastest first, and the rest in order of entry", () => {
  const race = raceOf([
    entry("lost", 5),
    entry("won", 900),
    entry("won", 10, true),
    entry("playing"),
    entry("won", 800),
  ]);
  expect(order(race, 2000)).toEqual([
    [5, 1],
    [2, 2],
    [1, null],
    [3, null],
    [4, null],
  ]);
});

test("a removed entry has no standing, and the others keep their numbers", () => {
  const race = raceOf([{ ...entry("won", 1), removed: true }, entry("lost"), entry("won", 9)]);
  expect(order(race, 2000)).toEqual([
    [3, 1],
    [2, null],
  ]);
  expect(race.admit(at(2000))).toEqual({ ok: true, value: 4 });
});

test("practice is never ranked, however fast", () => {
  const race = raceOf([{ ...entry("won", 1), practice: true }, entry("won", 9), entry("expired")]);
  expect(order(race, 2000)).toEqual([
    [2, 1],
    [1, null],
    [3, null],
  ]);
});

test("of equal times, the earlier entry is ahead", () => {
  expect(order(raceOf([entry("won", 7), entry("won", 7)]), 2000)).toEqual([
    [1, 1],
    [2, 2],
  ]);
});

test("the close finds an unfinished entry expired, and stops its clock", () => {
  const race = raceOf([entry("playing"), entry("lost", 5)]);
  expect(race.standingsAt(at(CLOSE - 1))[0]).toMatchObject({ status: "playing", elapsedMs: null });
  expect(race.standingsAt(at(CLOSE + 500))).toMatchObject([
    { status: "expired", elapsedMs: 9000 },
    { status: "lost", elapsedMs: 5 },
  ]);
});

test("a race takes entries until its close, and at most 10,000", () => {
  const withEntries = (count) => raceOf(Array(count).fill(entry("playing")));
  expect(withEntries(9999).admit(at(CLOSE - 1)).value).toBe(10_000);
  expect(withEntries(10_000).admit(at(0)).refusal.code).toBe("limit_reached");
  expect(withEntries(10_000).admit(at(CLOSE)).refusal.code).toBe("race_closed");
});

describe("a deadline", () => {
  const DAY = 86_400_000;

  test("among friends is 7 days on", () => {
    expect(Deadline.amongFriends(at(5)).toMilliseconds()).toBe(7 * DAY + 5);
  });
});
