import { expect, test } from "vitest";
import { fit } from "../../site/board/fit";
import { startOf } from "../../site/client/game/state";
import { frameAhead, moveFor } from "../../site/play/moves";
import { percent, seconds } from "../../site/text/figures";

const at = (action, column) => ({ action, row: 0, column });

test.each([
  ["mark", "C", true, "flag"],
  ["mark", "F", true, "question"],
  ["mark", "F", false, "unmark"],
  ["mark", "?", false, "unmark"],
  ["mark", "1C", true, undefined],
  ["open", "?", true, "open"],
  ["open", "FC", true, undefined],
  ["chord", "1C", true, "chord"],
  ["chord", "1F", true, undefined],
])(
  "%s on the first cell of %s, question marks %s, is %s",
  (gesture, row, questionMarks, action) => {
    expect(moveFor(gesture, { row: 0, column: 0 }, [row], questionMarks)?.action).toBe(action);
  },
);

test("unanswered marks are drawn ahead, but never over a cell that has opened", () => {
  const game = { status: "playing", board: ["1CFC"], minesLeft: 1 };
  const waiting = [at("flag", 0), at("flag", 1), at("flag", 1), at("question", 2), at("open", 3)];
  expect(frameAhead(game, waiting)).toEqual({
    rows: ["1F?C"],
    minesLeft: 1,
    notes: [{ row: 0, column: 3, kind: "pressed" }],
  });
  expect(frameAhead({ ...game, status: "lost" }, waiting).rows).toEqual(game.board);
});

test("a slow answer does not set the clock back, but a pause does", () => {
  const game = { status: "playing", paused: false, elapsedMs: 5000 };
  const before = { game, startedAt: 1000 };
  expect(startOf(before, game, 6300)).toBe(1000);
  expect(startOf(before, game, 5900)).toBe(900);
  expect(startOf({ ...before, game: { ...game, paused: true } }, game, 6300)).toBe(1300);
  expect(startOf(before, game, 60_000), "a pause missed while offline").toBe(55_000);
});

test("only a proof reads as 0 or 100, and a time is never rounded up", () => {
  expect([0, 1e-300, 1 / 3, 0.9999, 1].map(percent)).toEqual(["0", "<1", "33", ">99", "100"]);
  expect([0, 9999, 1_234_567].map(seconds)).toEqual(["0.00", "9.99", "1234.56"]);
});

test.each([
  ["Beginner on a desktop", 9, 9, [1170, 500], { tall: false, size: 48 }],
  ["Expert on a desktop", 16, 30, [1170, 500], { tall: false, size: 31 }],
  ["Expert on a 360 px phone", 16, 30, [336, 520], { tall: true, size: 21 }],
  ["Expert on a 320 px phone", 16, 30, [296, 440], { tall: true, size: 18 }],
  ["Expert on an upright tablet", 16, 30, [790, 900], { tall: false, size: 26 }],
  ["100×100 on a phone", 100, 100, [336, 520], { tall: false, size: 26 }],
])("%s is fitted", (_, height, width, [across, down], expected) => {
  expect(fit(height, width, { across, down }, down > across)).toEqual(expected);
});
