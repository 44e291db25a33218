import { describe, expect, test } from "vitest";
import positions from "../fixtures/probabilities.json";
import { logicFinishes } from "../solver/simple-solver";
import { chord, flag, gameOn, get, newGame, open, play, post, read, refusal } from "./client";

const hint = ({ id, key }) => post(`/games/${id}/hint`, undefined, key);
const review = ({ id }) => get(`/games/${id}/review`);

describe("a no-guess game", () => {
  async function layoutOf(game) {
    const cells = game.board.flatMap((text, row) =>
      text.split("").map((_face, column) => open(row, column)),
    );
    await play(game, cells.slice(0, 1000));
    return (await get(`/games/${game.id}/layout`)).body.layout;
  }

  test.each([
    [16, 30, 99],
    [16, 30, 170],
    [30, 30, 240],
  ])("of %s by %s with %s mines is finished by a separate solver", async (height, width, mines) => {
    const game = await newGame({
      height,
      width,
      mines,
      noGuess: true,
      seed: 1,
      moves: [open(5, 5)],
    });
    expect([game.noGuess, game.board[5][5]]).toEqual([true, "0"]);
    expect(logicFinishes(await layoutOf(game), { row: 5, column: 5 })).toBe(true);
  });

  test("is won by its hints alone", async () => {
    let game = await newGame({ level: "intermediate", noGuess: true, moves: [open(0, 0)] });
    while (game.status === "playing") {
      const { move, mineProbability } = (await hint(game)).body;
      expect(mineProbability).toBe(0);
      game = { ...game, ...(await play(game, move)).body };
    }
    expect(game).toMatchObject({ status: "won", assisted: true });
  });

  test("that cannot be found is refused, and stays ready", async () => {
    const impossible = { height: 2, width: 2, mines: 2, noGuess: true };
    expect(refusal(await post("/games", { ...impossible, moves: [open(0, 0)] }))).toBe(
      "422 no_guess_impossible",
    );
    const game = await newGame(impossible);
    expect(refusal(await play(game, [flag(1, 1), open(0, 0)]))).toBe("422 no_guess_impossible");
    expect(await read(game)).toMatchObject({ status: "ready", version: 0, board: ["CC", "CC"] });
  });
});

test("a hint explains a safe cell, plays nothing and marks the game", async () => {
  const game = await gameOn("..*..*", { moves: [open(0, 0), open(0, 3)] });
  expect((await hint(game)).body).toEqual({
    exact: true,
    probabilities: [[null, null, 1, null, 0, 1]],
    move: open(0, 4),
    mineProbability: 0,
    reason: "single",
    because: [[0, 3]],
    steps: [
      { numbers: [[0, 1]], usesTotal: false, mines: [[0, 2]], safe: [], pattern: null },
      { numbers: [[0, 3]], usesTotal: false, mines: [], safe: [[0, 4]], pattern: null },
    ],
  });
  expect(await read(game)).toMatchObject({ assisted: true, version: 2 });
});

test("a hint after the end is refused, and marks nothing", async () => {
  const game = await gameOn("*.", { moves: [open(0, 1)] });
  expect([refusal(await hint(game)), (await read(game)).assisted]).toEqual([
    "409 game_over",
    false,
  ]);
});

test("a review comes after the end, and judges each open and chord", async () => {
  const game = await gameOn("..*...*.", {
    moves: [open(0, 0), open(0, 3), flag(0, 2), chord(0, 3)],
  });
  expect(refusal(await review(game))).toBe("409 game_not_over");
  await play(game, open(0, 6));
  expect((await review(game)).body.moves).toEqual([
    { version: 1, verdict: "first", mineProbability: null },
    { version: 2, verdict: "forced_guess", mineProbability: expect.closeTo(0.2, 9) },
    { version: 4, verdict: "safe", mineProbability: 0 },
    { version: 5, verdict: "blunder", mineProbability: 1 },
  ]);
});

test.each([
  [8, 3],
  [4, null],
])("with spread %i, a review has the ZiNi %s, and counts waste", async (spread, zini) => {
  const moves = [open(0, 0), flag(0, 2), open(0, 6)];
  const { body } = await review(await gameOn("..*...*.", { spread, moves }));
  expect(body).toMatchObject({ zini, waste: { flags: 1, chords: 0, opens: 0 } });
});

describe("an analysis", () => {
  test("gives the known probabilities of a position", async () => {
    const [{ mines, rows, probabilities }] = positions;
    const near = probabilities.map((row) =>
      row.map((chance) => chance && expect.closeTo(chance, 9)),
    );
    expect((await post("/analysis", { mines, board: rows })).body).toMatchObject({
      exact: true,
      probabilities: near,
    });
  });

  test("takes a .mine position without mines", async () => {
    expect((await post("/analysis", { board: "3x1x1\n1HH" })).body.probabilities).toEqual([
      [null, 1, 0],
    ]);
  });

  test.each([
    [{ mines: 1, board: ["2C"] }, "422 impossible_position", "No layout"],
    [{ mines: 9, board: ["1CC"] }, "422 impossible_position", "mines 9"],
    [{ board: ["1C"] }, "400 invalid_request", "mines is missing"],
    [{ mines: 2, board: "3x1x1\n1HH" }, "400 invalid_request", "contradicts"],
    [{ mines: 1, board: ["1C", "C"] }, "400 invalid_request", "board: Line 2"],
    [{ mines: 1 }, "400 invalid_request", "board is missing"],
  ])("of %j is refused", async (body, expected, cause) => {
    const answer = await post("/analysis", body);
    expect([refusal(answer), answer.body.detail]).toEqual([
      expected,
      expect.stringContaining(cause),
    ]);
  });
});
