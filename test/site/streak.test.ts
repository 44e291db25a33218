import { expect, test } from "vitest";
import { dayOf } from "../../core/engine/race/daily";
import { afterWin, daysOn, NO_STREAK } from "../../site/pages/race/streak";

const after = (...days) => days.reduce(afterWin, NO_STREAK);

test.each([
  [["2027-12-31", "2028-01-01"], 2, 2],
  [["2028-02-28", "2028-02-29", "2028-03-01"], 3, 3],
  [["2028-03-01", "2028-03-01"], 1, 1],
  [["2028-03-01", "2028-03-02", "2028-03-04"], 1, 2],
  [["2028-03-01", "2028-03-02", "2028-03-01"], 2, 2],
])("wins on %j make a streak of %i, and a best of %i", (wins, days, best) => {
  expect(after(...wins)).toMatchObject({ days, best });
});

test("a streak lasts through the next day, and no longer", () => {
  const streak = after("2028-03-01", "2028-03-02");
  const days = ["2028-03-02", "2028-03-03", "2028-03-04"];
  expect(days.map((day) => daysOn(streak, day))).toEqual([2, 2, 0]);
  expect(daysOn(NO_STREAK, days[0])).toBe(0);
});

test("only a daily race has a day", () => {
  expect(["daily-2028-03-01", "Zm9vYmFy"].map(dayOf)).toEqual(["2028-03-01", undefined]);
});
