import { expect, test } from "vitest";
import { Block } from "../../../worker/domain/minesweeper/board/block";
import { Cover } from "../../../worker/domain/minesweeper/board/cover";
import { Content } from "../../../worker/domain/minesweeper/grid/content";

const TWO = Content.counting([1, 2]);
const CONTENTS = { mine: Content.MINE, two: TWO };

test.each([
  ["two", "PLAIN", "C", "C"],
  ["two", "QUESTION", "?", "?"],
  ["two", "FLAG", "F", "!"],
  ["two", "NONE", "2", "2"],
  ["mine", "PLAIN", "C", "*"],
  ["mine", "QUESTION", "?", "*"],
  ["mine", "FLAG", "F", "F"],
  ["mine", "NONE", "X", "X"],
])("a %s under cover %s shows %s, and %s after a loss", (content, cover, face, afterLoss) => {
  const block = new Block(CONTENTS[content], Cover[cover]);
  expect([block.face(), block.faceAfterLoss()]).toEqual([face, afterLoss]);
});

test("after a win a mine is a flag and a number is itself", () => {
  expect(new Block(Content.MINE, Cover.QUESTION).faceAfterWin()).toBe("F");
  expect(new Block(TWO, Cover.NONE).faceAfterWin()).toBe("2");
});

test("only a flag protects a covered block", () => {
  const covers = [Cover.PLAIN, Cover.QUESTION, Cover.FLAG, Cover.NONE];
  expect(covers.map((cover) => cover.canOpen())).toEqual([true, true, false, false]);
});

test("an open number is satisfied by exactly that many flags", () => {
  const flags = (count) => [Cover.QUESTION, ...Array(count).fill(Cover.FLAG)];
  const open = new Block(TWO, Cover.NONE);
  expect([1, 2, 3].map((count) => open.isSatisfiedBy(flags(count)))).toEqual([false, true, false]);
  expect(new Block(TWO, Cover.PLAIN).isSatisfiedBy(flags(2))).toBe(false);
});
