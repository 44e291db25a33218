import { expect, test } from "vitest";
import { typedNumber } from "../../site/text/typed-number";

test.each([
  [" 42 ", 42],
  ["1,500", 1500],
  ["1\u00a0500", 1500],
  ["１５", 15],
  ...["", "0x10", "1e2", "2.5", "1.500", "1,5", "0,500", "-3"].map((typed) => [typed, NaN]),
])("%j is %s", (typed, number) => {
  expect(typedNumber(typed)).toBe(number);
});
