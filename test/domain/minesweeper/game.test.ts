import { describe, expect, test } from "vitest";
import { Instant } from "../../../worker/domain/instant";
import { Spread } from "../../../worker/domain/minesweeper/board/spread";
import { Clock } from "../../../worker/domain/minesweeper/game/clock";
import { Game } from "../../../worker/domain/minesweeper/game/game";
import { Generator } from "../../../worker/domain/minesweeper/laying/generator";
import { refuse } from "../../../worker/domain/outcome";
import { gameOn, play, randomGame, shown } from "./play";

const status = (game) => game.toSnapshot().status;
const elapsed = (game, time) => Clock.restore(game.toSnapshot().clock).elapsedAt(Instant.at(time));

describe("the first open", () => {
  test.each([
    [2, 2, 3],
    [3, 3, 8],
    [5, 5, 24],
    [100, 100, 9999],
    [100, 100, 1],
  ])("wins %s by %s with %s mines", (height, width, mines) => {
    const game = randomGame(height, width, mines);
    play(game, "open", 1, 1);
    expect(status(game)).toBe("won");
  });

  test("keeps a flag that was set before it", () => {
    const game = gameOn("*.*.");
    play(game, "flag", 0, 0);
    expect([status(game), shown(game)]).toEqual(["ready", "FCCC"]);
    play(game, "open", 0, 1);
    expect([status(game), shown(game)]).toEqual(["playing", "F2CC"]);
  });

  test("is not spent on a flag, nor by a chord", () => {
    const game = gameOn("*..");
    play(game, "flag", 0, 2);
    expect([play(game, "open", 0, 2).value, play(game, "chord", 0, 1).value]).toEqual([[], []]);
    expect(status(game)).toBe("ready");
  });

  test("leaves the game ready where no board is found", () => {
    const placer = { place: () => refuse("no_guess_impossible", "None found.") };
    const game = Game.start(
      Generator.of({ height: 2, width: 2, mines: 1 }, placer).value,
      Spread.of(8),
    );
    expect(play(game, "open", 0, 0).refusal.code).toBe("no_guess_impossible");
    expect(status(game)).toBe("ready");
  });
});

describe("the end", () => {
  test("flags never win", () => {
    const game = gameOn(".*.");
    play(game, "open", 0, 0);
    play(game, "flag", 0, 1);
    expect(status(game)).toBe("playing");
  });

  test("a flag inside an opening holds, and the game can still be won", () => {
    const game = gameOn("... ... ..*");
    play(game, "flag", 0, 1);
    play(game, "open", 1, 0);
    expect(shown(game)).toBe("0FC 01C 01C");
    play(game, "unmark", 0, 1);
    play(game, "open", 0, 1);
    expect([status(game), shown(game)]).toEqual(["won", "000 011 01F"]);
  });

  test("a loss shows the hit, the other mines, and right and wrong flags", () => {
    const game = gameOn("****...");
    play(game, "flag", 0, 1);
    play(game, "question", 0, 2);
    play(game, "flag", 0, 4);
    play(game, "question", 0, 5);
    play(game, "open", 0, 0);
    expect([status(game), shown(game)]).toEqual(["lost", "XF**!?C"]);
  });

  test("a chord that opens the last safe cell and a mine loses", () => {
    const game = gameOn("*. *.");
    play(game, "open", 0, 1);
    play(game, "flag", 0, 0);
    play(game, "flag", 1, 1);
    play(game, "chord", 0, 1);
    expect(status(game)).toBe("lost");
  });

  test("nothing can be played or paused after it", () => {
    const game = gameOn("*.");
    play(game, "open", 0, 1);
    const outcomes = [
      play(game, "flag", 0, 0),
      game.pause(Instant.at(0)),
      game.resume(Instant.at(0)),
    ];
    expect(outcomes.map(({ refusal }) => refusal.code)).toEqual(Array(3).fill("game_over"));
  });
});

describe("the clock", () => {
  test("runs from the first open to the end, less a pause", () => {
    const game = gameOn(".*.*.");
    play(game, "flag", 0, 1, 100);
    expect(elapsed(game, 900)).toBe(0);
    play(game, "open", 0, 0, 1000);
    game.pause(Instant.at(1200));
    expect(elapsed(game, 5000)).toBe(200);
    game.resume(Instant.at(6000));
    play(game, "open", 0, 3, 6300);
    expect(elapsed(Game.restore(game.toSnapshot()), 99_000)).toBe(500);
  });

  test("is resumed by a move that changes something, and by no other", () => {
    const game = gameOn(".*.*.");
    play(game, "open", 0, 0, 0);
    game.pause(Instant.at(10));
    play(game, "open", 0, 0, 20);
    expect(elapsed(game, 100)).toBe(10);
    play(game, "flag", 0, 1, 100);
    expect(elapsed(game, 150)).toBe(60);
  });

  test("is not started by ending a pause before the first open", () => {
    const game = gameOn("*.");
    game.pause(Instant.at(0));
    game.resume(Instant.at(10));
    expect(game.toSnapshot().clock).toEqual({ bankedMs: 0, state: "stopped" });
  });
});

describe("the score", () => {
  test("counts the moves that changed something", () => {
    const game = gameOn(".*.*.");
    play(game, "open", 0, 0, 0);
    play(game, "open", 0, 0, 0);
    play(game, "flag", 0, 1, 0);
    play(game, "open", 0, 2, 0);
    play(game, "open", 0, 3, 4000);
    expect(game.score(Instant.at(9000))).toEqual({
      threeBV: 3,
      solvedThreeBV: 2,
      clicks: 4,
      threeBVPerSecond: 0.5,
      throughput: 0.5,
    });
  });

  test("has no speed for a time of 0", () => {
    const game = gameOn("*.");
    play(game, "open", 0, 1);
    expect(game.score(Instant.at(0)).threeBVPerSecond).toBeNull();
  });
});
