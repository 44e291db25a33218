import { expect, test } from "vitest";
import {
  GUIDES,
  isWon,
  NEW_TUTORIAL,
  playTutorial,
  TUTORIAL_MINES,
} from "../../core/analysis/lessons/tutorial";
import { closureOf, Knowledge } from "../solver/proof-checker";

const after = (count) =>
  GUIDES.slice(0, count)
    .map(({ move }) => move)
    .reduce(playTutorial, NEW_TUTORIAL);

test("each guided move follows from its one number and the flags before it", () => {
  for (const [index, { stage, move, clue }] of [...GUIDES.entries()].slice(1)) {
    const board = after(index).rows.map((row) => row.replaceAll("F", "X"));
    const { cells, need } = new Knowledge({ board }).ruleOf([clue.row, clue.column]);
    if (stage === "chord") expect([cells.length, need]).toEqual([3, 0]);
    else expect([cells, need]).toEqual([[`${move.row},${move.column}`], +(move.action === "flag")]);
  }
});

test("one number at a time wins the rest", () => {
  let game = after(GUIDES.length);
  for (let round = 0; round < 10; round++) {
    for (const [cell, isMine] of closureOf({ mines: TUTORIAL_MINES, board: game.rows }, 1)) {
      const [row, column] = cell.split(",").map(Number);
      if (!isMine) game = playTutorial(game, { action: "open", row, column });
    }
  }
  expect([isWon(after(GUIDES.length)), isWon(game)]).toEqual([false, true]);
});

test.each([
  ["elsewhere", 0, 5, 5],
  ["action", 1, 2, 4],
  ["mine", GUIDES.length, 5, 0],
])("a slip (%s) is named, and changes nothing", (kind, guided, row, column) => {
  expect(playTutorial(after(guided), { action: "open", row, column })).toEqual({
    ...after(guided),
    slip: { kind, cell: { row, column } },
  });
});
