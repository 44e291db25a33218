import { expect, test } from "vitest";
import { clickFor } from "../../site/play/clicks";
import { percent, seconds } from "../../site/text/figures";

test.each([
  ["mark", "C", true, "flag"],
  ["mark", "F", true, "question"],
  ["mark", "F", false, "unmark"],
  ["mark", "?", false, "unmark"],
  ["mark", "1C", true, "none"],
  ["open", "?", true, "open"],
  ["chord", "1C", true, "chord"],
])(
  "%s on the first cell of %s, question marks %s, is %s",
  (gesture, row, questionMarks, action) => {
    expect(clickFor(gesture, { row: 0, column: 0 }, { rows: [row], questionMarks }).action).toBe(
      action,
    );
  },
);

test("only a proof reads as 0 or 100, and a time is never rounded up", () => {
  expect([0, 1e-300, 1 / 3, 0.9999, 1].map(percent)).toEqual(["0", "<1", "33", ">99", "100"]);
  expect([0, 9999, 1_234_567].map(seconds)).toEqual(["0.00", "9.99", "1234.56"]);
});
