import { expect, test } from "vitest";
import * as z from "zod";
import { validate } from "../../core/contract/schemas/validate";
import { newGame, post, refusal } from "./client";

const many = (count, item) => Array.from({ length: count }, () => item);

test.each([
  ["/games", "layout"],
  ["/races", "layout"],
  ["/analysis", "board"],
])("%s counts a %s before it validates it", async (path, field) => {
  const answer = await post(path, { [field]: many(500_000, 1) });
  expect([refusal(answer), answer.body.detail]).toEqual([
    "413 too_large",
    `${field} holds at most 100000 items, not 500000.`,
  ]);
});

test("an array inside an item is counted too", async () => {
  const { id, key } = await newGame();
  const commands = [{ type: "click", layout: many(400_000, 1) }];
  expect((await post(`/games/${id}/report`, { commands }, key)).body.detail).toBe(
    "commands[0].layout holds at most 100 items, not 400000.",
  );
});

/** A schema of many forms round one number, and how many times that number was validated. */
function check(input) {
  let tried = 0;
  const digit = z.preprocess((given) => (tried++, given), z.int().max(9, { error: "a digit" }));
  const digits = z.array(digit).max(50_000);
  const schema = z.discriminatedUnion("type", [
    z.object({ type: z.literal("flat"), list: digits.transform((list) => list).optional() }),
    z.object({
      type: z.literal("nested"),
      list: z.union([z.string(), z.array(z.tuple([digits]))]),
    }),
  ]);
  return [validate(schema, input, "The body").refusal?.detail, tried];
}

test.each([
  ["flat", many(50_001, 10), "list holds at most 50000 items, not 50001.", 0],
  ["flat", [1, ...many(40_000, 10)], "list[1] must be a digit, not 10.", 2],
  ["nested", [[[]], [many(50_001, 1)]], "list[1][0] holds at most 50000 items, not 50001.", 0],
  ["nested", many(200, [many(200, 10)]), "list[0][0][0] must be a digit, not 10.", 1],
])("any long array is given up at its first fault (%#)", (type, list, detail, tried) => {
  expect(check({ type, list })).toEqual([detail, tried]);
});

test("a long array with no fault is taken", () => {
  expect(check({ type: "flat", list: many(50_000, 1) })[0]).toBeUndefined();
});
