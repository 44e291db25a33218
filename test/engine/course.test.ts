import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { cellsToOpen, layCourse } from "../../core/engine/race/course";
import { seededRandom } from "../../core/random/sources";

test("a laid course outlasts its start, even at a size where half of all boards do not", () => {
  const settings = { ...DEFAULT_SETTINGS, height: 5, width: 5, mines: 1 };
  const random = seededRandom("courses");
  const left = Array.from({ length: 100 }, () => cellsToOpen(layCourse(settings, random).value));
  expect(Math.min(...left)).toBeGreaterThan(0);
});
