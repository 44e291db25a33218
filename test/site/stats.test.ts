import { afterEach, expect, test, vi } from "vitest";
import { queryOf, selectionIn } from "../../site/pages/history/address";
import { periodsOf } from "../../site/pages/history/periods";
import { EVERYTHING } from "../../site/pages/history/selection";
import { contextLine } from "../../site/play/ending/context";
import { english } from "./messages-in";
import { factsOf, game, won } from "../player/facts";

afterEach(() => vi.unstubAllEnvs());

test("weeks begin on Monday and months on the first, in local time across a change of clocks", () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  const times = ["10-19T00:00", "10-25T23:30", "10-26T00:00", "11-01T00:00", "11-20T12:00"];
  const games = times.map((time) => ({ at: +new Date(`2026-${time}`) }));
  const read = (unit) =>
    periodsOf(games, unit).map(
      ({ start, games }) => `${new Date(start).toString().slice(0, 21)} ${games.length}`,
    );
  expect(read("week")).toEqual([
    "Mon Oct 19 2026 00:00 2",
    "Mon Oct 26 2026 00:00 2",
    "Mon Nov 16 2026 00:00 1",
  ]);
  expect(read("month")).toEqual(["Thu Oct 01 2026 00:00 3", "Sun Nov 01 2026 00:00 2"]);
});

test("filters come back from their address, and nonsense in it is passed over", () => {
  const selection = { ...EVERYTHING, level: "expert", noFlags: true, order: "time", by: "month" };
  expect(selectionIn(queryOf(selection))).toEqual(selection);
  expect(queryOf(EVERYTHING)).toBe("");
  expect(selectionIn("?level=constructor&order=&noFlags=0&by=%")).toEqual(EVERYTHING);
});

test("a result's context adds up as it is shown", () => {
  const at = Date.now();
  const facts = factsOf(
    won("a", 7429, 1, 1, { at: at - 3 * 86_400_000 }),
    won("b", 12_000, 1, 1, { at }),
    won("c", 9101, 1, 1, { at }),
    game("d", "lost", { at }),
  );
  const lineOf = (view) => contextLine(view, facts, at, english.ending.context);
  expect(lineOf({ id: "c", status: "won", elapsedMs: 9101 })).toBe(
    "1.68 s behind your best (7.42 s) · 0.61 s faster than the average of your 2 wins before (9.71 s) · Today at this level: 2 won of 3",
  );
  expect(lineOf({ id: "a", status: "won", elapsedMs: 7429 })).toBe(
    "1.68 s ahead of your next best (9.10 s)",
  );
  const loss = (solvedThreeBV) =>
    lineOf({ id: "other", status: "lost", elapsedMs: 6000, score: { threeBV: 40, solvedThreeBV } });
  expect(loss(10)).toBe("25% of the work was done: at that pace, the board takes about 24 s");
  expect(loss(3)).toBe("");
});
