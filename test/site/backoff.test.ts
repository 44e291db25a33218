import { expect, test } from "vitest";
import { waitAfter } from "../../site/sync/backoff";

const NOON = Date.parse("2027-01-01T12:00:00Z");
const DOWN = { code: "unavailable" };

test.each([
  [
    "an outage doubles the wait",
    [1, 2, 3, 4].map((failures) => waitAfter(failures, DOWN, NOON, 0)),
    [1000, 2000, 4000, 8000],
  ],
  ["up to eight seconds", waitAfter(2000, DOWN, NOON, 0), 8000],
  [
    "a declined password is left for five minutes",
    waitAfter(1, { ...DOWN, from: "other", status: 401 }, NOON, 0),
    300_000,
  ],
  ["luck spreads it by a quarter", waitAfter(3, DOWN, NOON, 1), 5000],
  [
    "Retry-After is obeyed",
    waitAfter(1, { code: "rate_limited", retryAfter: "60" }, NOON, 0),
    60_000,
  ],
  [
    "a spent allowance is left for ten minutes",
    waitAfter(1, { ...DOWN, quota: true }, NOON, 0),
    600_000,
  ],
  [
    "or until 00:00 UTC",
    waitAfter(1, { ...DOWN, quota: true }, Date.parse("2027-01-01T23:59:00Z"), 0),
    60_000,
  ],
])("%s", (_name, waited, expected) => {
  expect(waited).toEqual(expected);
});
