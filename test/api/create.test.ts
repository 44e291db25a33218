import { describe, expect, test } from "vitest";
import { gameOn, get, newGame, open, ORIGIN, play, post, read, refusal } from "./client";

async function layoutOf(body, first = open(4, 4)) {
  const game = await newGame({ ...body, moves: [first] });
  const cells = game.board.flatMap((text, row) =>
    text.split("").map((_face, column) => open(row, column)),
  );
  await play(game, cells);
  return (await get(`/games/${game.id}/layout`)).body.layout;
}

test("an empty body makes a Beginner game, and only this answer has its key", async () => {
  const { status, headers, body } = await post("/games");
  const { id, key, playUrl, ...game } = body;
  expect([status, headers.get("Location")]).toEqual([201, `/api/games/${id}`]);
  expect([id, key]).toEqual([expect.stringMatching(/^\w{17}$/), expect.stringMatching(/^\w{22}$/)]);
  expect(playUrl).toBe(`${ORIGIN}/g/${id}#${key}`);
  expect(game).toEqual({
    url: `${ORIGIN}/g/${id}`,
    source: "random",
    height: 9,
    width: 9,
    mines: 10,
    firstOpen: "opening",
    spread: 8,
    noGuess: false,
    status: "ready",
    version: 0,
    minesLeft: 10,
    grade: null,
    lives: 1,
    livesLeft: 1,
    minesInPage: false,
    elapsedMs: 0,
    paused: false,
    assisted: false,
    board: Array(9).fill("CCCCCCCCC"),
    score: null,
    rematchId: null,
    raceId: null,
    partyId: null,
    frozenMs: 0,
  });
  expect(await read(body)).toEqual({ id, ...game });
});

test.each([
  [{ level: "pocket" }, { height: 12, width: 10, mines: 22 }],
  [{ level: "intermediate" }, { height: 16, width: 16, mines: 40 }],
  [{ level: " Expert" }, { height: 16, width: 30, mines: 99 }],
  [
    { level: "expert", mines: 99 },
    { height: 16, width: 30, mines: 99 },
  ],
  [
    { height: "10", width: 1, mines: "2.0" },
    { height: 10, width: 1, mines: 2 },
  ],
  [
    { firstOpen: "SAFE", spread: "4", noGuess: "false" },
    { firstOpen: "safe", spread: 4, noGuess: false },
  ],
  [{ seed: 0 }, { source: "seed" }],
  [
    { layout: "*..\n..." },
    { source: "layout", height: 2, width: 3, mines: 1, firstOpen: "unprotected" },
  ],
  [
    { layout: "03 02 00 02 00 00 02 01", height: 2 },
    { height: 2, width: 3, mines: 2 },
  ],
  [
    { moves: open(0, 0), height: 100, width: 100, mines: 9999 },
    { status: "won", version: 1 },
  ],
])("%j is accepted", async (body, expected) => {
  expect(await newGame(body)).toMatchObject(expected);
});

test.each([
  [{ height: 0, width: 5, mines: 1 }, "height must be a whole number from 1 to 100, not 0."],
  [{ height: 101, width: 5, mines: 1 }, "height must be a whole number from 1 to 100, not 101."],
  [{ height: 5, width: 5, mines: 2.5 }, "mines must be a whole number from 1 to 9999, not 2.5."],
  [{ height: 5, width: 5, mines: 25 }, "mines must be a whole number from 1 to 24, not 25."],
  [{ height: 1, width: 1, mines: 1 }, "leave no room"],
  [{ height: null, width: 5, mines: 1 }, "height must be a whole number from 1 to 100, not null."],
  [{ height: "", width: 5, mines: 1 }, 'not "".'],
  [{ height: true, width: 5, mines: 1 }, "not true."],
  [{ height: "0x10", width: 5, mines: 1 }, 'not "0x10".'],
  [{ height: 5 }, "missing: width, mines."],
  [{ levle: "expert" }, 'Unknown field "levle" in the body. Allowed: level, height,'],
  [{ level: "hard" }, 'level must be one of beginner, pocket, intermediate, expert, not "hard".'],
  [{ level: "\u001b[2J\u202e" }, String.raw`not "\u001b[2J\u202e".`],
  [{ level: "expert", height: 5, width: 5, mines: 3 }, "height 5 contradicts level expert"],
  [{ spread: 6 }, "spread must be 8 or 4, not 6."],
  [{ seed: 1.5 }, "seed must be a whole number or a text of 1 to 64 characters, not 1.5."],
  [{ seed: "x".repeat(65) }, "seed must be"],
  [{ noGuess: true, spread: 4 }, "noGuess needs spread 8"],
  [{ noGuess: true, firstOpen: "safe" }, "noGuess needs firstOpen opening"],
  [{ layout: ["*."], noGuess: true }, "noGuess cannot go with a layout"],
  [{ layout: ["*."], seed: 1 }, "seed cannot go with a layout"],
  [{ layout: ["*."], level: "expert" }, "level expert contradicts layout"],
  [{ layout: ["*."], firstOpen: "safe" }, "firstOpen is unprotected"],
  [{ layout: ["*."], width: 3 }, "width 3 contradicts the layout"],
  [{ layout: ["*.", "..."] }, "layout: Line 2"],
  [{ layout: ["*.", 5] }, "layout[1] must be a text"],
  [{ moves: [open(0, 0), open(9, 0)] }, "moves[1].row must be a whole number from 0 to 8, not 9."],
  [
    { moves: [{ row: 0, col: 0 }] },
    'Unknown field "col" in moves[0]. Allowed: action, row, column.',
  ],
  [[], "The body must be an object"],
  [null, "The body must be an object"],
])("%j is refused", async (body, cause) => {
  const answer = await post("/games", body);
  expect(refusal(answer)).toBe("400 invalid_request");
  expect(answer.body.detail).toContain(cause);
});

describe("a seed", () => {
  test("gives this very board, in every release", async () => {
    expect(await layoutOf({ seed: 42 })).toMatchInlineSnapshot(`
      [
        ".........",
        ".........",
        "*........",
        "*......*.",
        "**.......",
        "..*......",
        "*....*...",
        ".*.......",
        "...*.....",
      ]
    `);
  });

  test.each([
    [42, "42"],
    ["지뢰", "지뢰".normalize("NFD")],
  ])("%j is the same as %j, and no other", async (one, other) => {
    const layout = await layoutOf({ seed: one });
    expect(await layoutOf({ seed: other })).toEqual(layout);
    expect(await layoutOf({ seed: 43 })).not.toEqual(layout);
  });

  test("is never shown", async () => {
    expect(JSON.stringify(await newGame({ seed: "my secret" }))).not.toContain("secret");
  });
});

test("without a seed, boards differ", async () => {
  expect(await layoutOf({})).not.toEqual(await layoutOf({}));
});

test("a layout's first open is unprotected", async () => {
  expect(await gameOn("*.", { moves: [open(0, 0)] })).toMatchObject({
    status: "lost",
    board: ["XC"],
  });
});

test("lives carry a game past a hit, and a rematch keeps them", async () => {
  const game = await newGame({ layout: [".*.*."], lives: 2, moves: [{ row: 0, column: 1 }] });
  expect(game).toMatchObject({ status: "playing", board: ["CXCCC"], minesLeft: 1, livesLeft: 1 });
  const hint = await post(`/games/${game.id}/hint`, {}, game.key);
  expect(hint.body.probabilities[0][0]).toBe(0.25);
  expect((await post(`/games/${game.id}/rematch`, {}, game.key)).body.livesLeft).toBe(2);
});

test("a grade implies no-guess, and a rematch keeps it until it is taken off", async () => {
  const { id, key, noGuess } = await newGame({ grade: "hard", moves: [{ row: 4, column: 4 }] });
  const second = (await post(`/games/${id}/rematch`, {}, key)).body;
  const third = (await post(`/games/${second.id}/rematch`, { noGuess: false }, key)).body;
  expect([noGuess, second.grade, third.grade]).toEqual([true, "hard", null]);
});

test.each([
  [{ lives: 0 }, "lives must be a whole number from 1 to 99"],
  [{ grade: "easy", noGuess: false }, "grade easy needs noGuess"],
  [{ grade: "easy", layout: ["*."] }, "grade cannot go with a layout"],
  [
    { grade: "hard", height: 3, width: 3, mines: 1, moves: [{ row: 0, column: 0 }] },
    "No hard no-guess board",
  ],
])("%j is refused by name", async (body, words) => {
  expect((await post("/games", body)).body.detail).toContain(words);
});
