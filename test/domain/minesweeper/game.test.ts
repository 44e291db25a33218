import { describe, expect, test } from "vitest";
import { Game } from "../../../core/domain/minesweeper/game/game";
import { refused } from "../../../core/domain/result";
import { gameOn, playAll, playing, randomGame } from "./play";

describe("the first open", () => {
  test.each([
    [2, 2, 3],
    [3, 3, 8],
    [5, 5, 24],
    [100, 100, 9999],
    [100, 100, 1],
  ])("wins %s by %s with %s mines", (height, width, mines) => {
    expect(playAll(randomGame(height, width, mines), "open 1 1").status()).toBe("won");
  });

  test("leaves the game ready where no board is found", () => {
    const placer = { place: () => refused("no_guess_impossible", "None found.") };
    const game = playing({ height: 2, width: 2, mines: 1 }, placer);
    expect(game.play("open", 0, 0).refusal.code).toBe("no_guess_impossible");
    expect(game.status()).toBe("ready");
  });
});

test.each([
  ["a mark does not start the game", "*.*.", "flag 0 0", "ready", "FCCC"],
  ["the first open keeps an earlier flag", "*.*.", "flag 0 0, open 0 1", "playing", "F2CC"],
  [
    "the first open is not spent on a flag, nor by a chord",
    "*..",
    "flag 0 2, open 0 2, chord 0 1",
    "ready",
    "CCF",
  ],
  ["flags never win", ".*.", "open 0 0, flag 0 1", "playing", "1FC"],
  ["a flag inside an opening holds", "... ... ..*", "flag 0 1, open 1 0", "playing", "0FC 01C 01C"],
  [
    "and the game can still be won",
    "... ... ..*",
    "flag 0 1, open 1 0, unmark 0 1, open 0 1",
    "won",
    "000 011 01F",
  ],
  [
    "a loss shows the hit, the other mines, and right and wrong flags",
    "****...",
    "flag 0 1, question 0 2, flag 0 4, question 0 5, open 0 0",
    "lost",
    "XF**!?C",
  ],
  [
    "a chord past a wrong flag loses",
    "*.. ...",
    "open 0 1, open 0 2, flag 1 0, chord 0 1",
    "lost",
    "X10 !10",
  ],
])("%s", (_name, layout, moves, status, shown) => {
  const game = playAll(gameOn(layout), moves);
  expect([game.status(), game.shown()]).toEqual([status, shown]);
});

test("nothing can be played after the end", () => {
  expect(playAll(gameOn("*."), "open 0 1").play("flag", 0, 0).refusal.code).toBe("game_over");
});

describe("lives", () => {
  test.each([
    ["one life is lost at the first hit", 1, "open 0 0", "lost", "XC*C*C", 3, 0],
    ["a hit that leaves a life is a found mine", 3, "open 0 0", "playing", "XCCCCC", 2, 2],
    ["flags count beside it", 3, "open 0 0, flag 0 2", "playing", "XCFCCC", 1, 2],
    ["the last life loses", 2, "open 0 0, open 0 2", "lost", "XCXC*C", 1, 0],
    [
      "a game can be won after a hit",
      2,
      "open 0 0, open 0 1, open 0 3, open 0 5",
      "won",
      "X2F2F1",
      0,
      1,
    ],
    [
      "with no limit, no hit loses",
      null,
      "open 0 0, open 0 2, open 0 4",
      "playing",
      "XCXCXC",
      0,
      null,
    ],
  ])("%s", (_name, lives, moves, status, shown, minesLeft, livesLeft) => {
    const game = playAll(gameOn("*.*.*.", { lives }), moves);
    expect([game.status(), game.shown()]).toEqual([status, shown]);
    expect(game.counters()).toEqual({ minesLeft, livesLeft });
  });

  test("each mine that a chord opens costs one", () => {
    const game = playAll(
      gameOn("*.* ... ...", { lives: 3 }),
      "open 1 1, flag 0 1, flag 1 0, chord 1 1",
    );
    expect([game.status(), game.counters().livesLeft]).toEqual(["playing", 1]);
  });
});

test("a step that opens a mine together with the last safe cell loses", () => {
  const game = Game.restore(
    { layout: ["*."], faces: ["CC"] },
    { height: 1, width: 2, mines: 1, lives: 1 },
  );
  expect(
    game
      .after({
        changes: [
          [0, 0, "X"],
          [0, 1, "1"],
        ],
      })
      .status(),
  ).toBe("lost");
});
