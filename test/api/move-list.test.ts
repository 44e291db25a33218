import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import {
  flag,
  gameOn,
  get,
  newGame,
  open,
  passTime,
  play,
  post,
  question,
  read,
  refusal,
  stopTime,
} from "./client";

const list = async ({ id }, after = 0) => (await get(`/games/${id}/moves?after=${after}`)).body;

test("moves are listed with their clock and cells, and the last carries the reveal", async () => {
  stopTime();
  const game = await gameOn("..*.*", { moves: [open(0, 0)] });
  passTime(250);
  await play(game, [flag(0, 3), open(0, 2)]);
  expect(await list(game)).toEqual({
    next: null,
    moves: [
      {
        version: 1,
        ...open(0, 0),
        atMs: 0,
        player: null,
        mover: 0,
        cells: [
          [0, 0, "0"],
          [0, 1, "1"],
        ],
      },
      { version: 2, ...flag(0, 3), atMs: 250, player: null, mover: 0, cells: [[0, 3, "F"]] },
      {
        version: 3,
        ...open(0, 2),
        atMs: 250,
        player: null,
        mover: 0,
        cells: [
          [0, 2, "X"],
          [0, 3, "!"],
          [0, 4, "*"],
        ],
      },
    ],
  });
  expect((await list(game, 2)).moves.map(({ version }) => version)).toEqual([3]);
  expect(await list(game, 2 ** 50)).toEqual({ moves: [], next: null });
});

test("a long game comes in pages, whose cells give the board, also after waking", async () => {
  const game = await newGame({ level: "expert", seed: 1, moves: [open(0, 0)] });
  const marks = (count) =>
    Array.from({ length: count }, (_, index) => (index % 2 ? flag : question)(15, 29));
  for (let request = 0; request < 300; request++) await play(game, marks(request % 100 ? 2 : 600));
  await post(`/games/${game.id}/pause`, { paused: true }, game.key);
  const awake = await read(game);
  await abortAllDurableObjects();
  expect(await read(game)).toEqual(awake);

  const pages = [await list(game)];
  while (pages.at(-1).next !== null) pages.push(await list(game, pages.at(-1).next));
  const moves = pages.flatMap((page) => page.moves);
  expect(pages.map((page) => page.moves.length)).toEqual([1000, 1000, 395]);
  expect(moves.map(({ version }) => version)).toEqual(moves.map((_move, index) => index + 1));
  const cells = Array.from({ length: 16 }, () => Array(30).fill("C"));
  for (const [row, column, face] of moves.flatMap((move) => move.cells)) cells[row][column] = face;
  expect(cells.map((row) => row.join(""))).toEqual(awake.board);
});

test.each(["after=-1", "after=x", "afer=1"])("?%s is refused", async (query) => {
  expect(refusal(await get(`/games/${(await newGame()).id}/moves?${query}`))).toBe(
    "400 invalid_request",
  );
});
