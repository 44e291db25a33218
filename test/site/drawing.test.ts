import { expect, test } from "vitest";
import { fit } from "../../site/board/fit";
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
