import { expect, test } from "vitest";
import { Clock } from "../../../core/domain/minesweeper/game/clock";
import { Instant } from "../../../core/domain/instant";

const at = (milliseconds) => Instant.at(milliseconds);

test("a clock stands at 0 until it runs", () => {
  expect(Clock.UNSTARTED.elapsedAt(at(5000))).toBe(0);
  expect(Clock.UNSTARTED.following("playing", at(1000)).elapsedAt(at(5000))).toBe(4000);
});

test("a pause is not counted", () => {
  const paused = Clock.UNSTARTED.following("playing", at(0)).paused(at(300));
  expect([paused.elapsedAt(at(9000)), paused.toSnapshot().state]).toEqual([300, "paused"]);
  expect(paused.following("playing", at(9000)).elapsedAt(at(9050))).toBe(350);
});

test("a stopped clock is frozen, also once restored", () => {
  const stopped = Clock.UNSTARTED.following("playing", at(0)).following("won", at(700));
  expect(Clock.restore(stopped.toSnapshot()).elapsedAt(at(9e9))).toBe(700);
});

test("it does not run backwards when the server's time does", () => {
  const clock = Clock.UNSTARTED.following("playing", at(0)).following("playing", at(500));
  expect(clock.elapsedAt(at(400))).toBe(500);
});
