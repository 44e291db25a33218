import { expect, test } from "vitest";
import { writeCsv } from "../../site/pages/history/csv";
import { game, won } from "../player/facts";

const rowOf = (played) => writeCsv([played], ({ id }) => `/g/${id}`).split("\r\n")[1];

test.each([
  ["=1+1", `"'=1+1"`],
  ["@SUM(A1)", `"'@SUM(A1)"`],
  ["\t-2", `"'\t-2"`],
  ["007", `"'007"`],
  ["Mar 3", `"'Mar 3"`],
  ["TRUE", `"'TRUE"`],
  ['Kim, "K"', `"Kim, ""K"""`],
  ["지뢰", `"지뢰"`],
])("the name %j stays text", (name, cell) => {
  expect(rowOf(won("id", 1500, 3, 4, { name }))).toBe(
    `1970-01-01 00:00:00,"game","won",9,9,10,,,1.5,,3,2,0.75,4,0,0,,,true,,${cell},"/g/id","alone"`,
  );
});

test("an unfinished game sets no records", () => {
  expect(rowOf(game("id", "playing"))).toContain(",false,");
});
