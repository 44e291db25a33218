import { describe, expect, test } from "vitest";
import * as library from "../../dist/index.js";
import { server } from "../support/shared-server";

const { analyze, createClient, createGame, EdgesweeperError } = library;

/** What a call gives or throws, in the form of the API's answer. */
async function answerOf(call) {
  try {
    return await call();
  } catch (error) {
    expect(error).toBeInstanceOf(EdgesweeperError);
    return { status: error.status, code: error.code, detail: error.message };
  }
}

const lasting = ({ id: _id, url: _url, elapsedMs: _ms, score, ...game }) => ({
  ...game,
  score: score && { ...score, threeBVPerSecond: null },
});

test("it exports what is promised, and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "EdgesweeperError",
    "analyze",
    "createClient",
    "createGame",
    "fewestClicks",
  ]);
});

test.each([
  { mines: 2, board: ["001C", "002C", "001C"] },
  { mines: "3", board: "1CC\nCCC\nCCC" },
  { board: "3x1x1\n1HH" },
  { board: ["1CC"] },
  { mines: 2, board: "3x1x1\n1HH" },
  { mines: 1, board: ["8C"] },
  { mines: 1, board: ["1C", "C"] },
  { mines: 0, board: ["CC"] },
  { mines: 1 },
])("analyze(%j) answers as the API does", async (position) => {
  const answer = await answerOf(() => analyze(position));
  const { title: _title, type: _type, ...expected } = await server.api("/analysis", position);
  expect(answer).toEqual(expected);
});

describe("a local game", () => {
  test.each([
    { seed: 7, lives: 2 },
    { seed: "a", grade: "medium" },
    { layout: ["*...", "....", "..*."], spread: 4, moves: [{ row: 0, column: 3 }] },
  ])("of %j goes as the server's does", async (request) => {
    const client = createClient(`${server.url}/`);
    const { key, playUrl: _playUrl, ...created } = await client.createGame(request);
    const [at, game] = [{ id: created.id, key }, createGame(request)];
    expect(lasting(game.state)).toEqual(lasting(created));
    while (["ready", "playing"].includes(game.state.status)) {
      const hint = game.hint();
      expect(hint).toEqual(await client.askForHint(at));
      expect(lasting(game.play(hint.move))).toEqual(
        lasting(await client.playMoves(at, [hint.move])),
      );
    }
    const move = { row: 0, column: 0 };
    const refusal = await answerOf(() => client.playMoves(at, [move]));
    expect(refusal.code).toBe("game_over");
    expect(await answerOf(() => game.play(move))).toEqual(refusal);
    expect(await answerOf(() => game.hint())).toEqual(refusal);
  });

  test("is reviewed as the server's is, once it is over", async () => {
    const request = { layout: ["*...", "....", "..*."], moves: [{ row: 0, column: 3 }] };
    const game = createGame(request);
    expect(await answerOf(() => game.review())).toMatchObject({ code: "game_not_over" });
    const mine = { row: 0, column: 0 };
    game.play(mine);
    const { id } = await server.api("/games", { ...request, moves: [...request.moves, mine] });
    expect(game.review()).toEqual(await server.api(`/games/${id}/review`));
  });

  test("has clones with its mines, even before they are laid, which go on by themselves", () => {
    const game = createGame({ level: "expert" });
    const early = game.clone();
    const { board } = game.play({ row: 5, column: 5 });
    expect(early.state.status).toBe("ready");
    expect(early.play({ row: 5, column: 5 }).board).toEqual(board);
    const late = game.clone();
    while (late.state.status === "playing") late.play(analyze(late.state).move);
    expect(late.review().moves).toHaveLength(late.state.version);
    expect(game.state).toMatchObject({ status: "playing", version: 1, board });
  });

  test("plays nothing of a bad batch", () => {
    const game = createGame();
    const moves = [0, 9].map((row) => ({ row, column: 0 }));
    expect(() => game.play(moves)).toThrow("moves[1].row");
    expect(game.state).toMatchObject({ status: "ready", version: 0 });
  });

  test.each([
    [{ levle: "expert" }, 'Unknown field "levle"'],
    [{ height: 3, width: 3, mines: 9 }, "mines"],
    [null, "must be an object"],
  ])("is not made of %j", (request, cause) => {
    expect(() => createGame(request)).toThrow(cause);
  });
});

describe("the client", () => {
  test("has a method for every route, named as in the API's description", async () => {
    const { paths } = await server.api("/openapi.json");
    const operations = Object.values(paths).flatMap((path) =>
      Object.values(path).map(({ operationId }) => operationId),
    );
    expect(Object.keys(createClient(server.url)).sort()).toEqual(operations.sort());
    expect(() => createClient("localhost:8787")).toThrow("server must be an address");
  });

  test("takes an id or an object with one, and says so of anything else", async () => {
    const client = createClient(server.url);
    const game = await client.createGame();
    expect(await client.readGame(game.id)).toEqual(await client.readGame(game));
    expect((await client.readRace({ id: "daily" })).id).toBe((await client.readRace("daily")).id);
    for (const wrong of [undefined, game.url, { gameId: game.id }])
      await expect(client.readGame(wrong)).rejects.toThrow("must be an id or an object with one");
  });

  test("plays and listens on a socket, and says why one cannot be had", async () => {
    const client = createClient(server.url);
    const live = await client.gameLive(await client.createGame({ layout: ["*.."] }));
    live.send({ type: "moves", ref: 1, moves: [{ action: "open", row: 0, column: 2 }] });
    const heard = [];
    for await (const message of live) {
      if (message.type === "done") break;
      heard.push(message);
    }
    expect(heard).toMatchObject([{ type: "game" }, { type: "change", status: "won" }]);
    expect(await answerOf(() => client.duelLive("none"))).toMatchObject({ code: "not_found" });
  });
});
