import { expect, test } from "vitest";
import { avf, FILES, LAYOUT, press } from "../formats/replay-files";
import { edgesweeper } from "../support/command";
import { server } from "../support/shared-server";
import { temporaryFile } from "./fixtures";

const review = (...args) => edgesweeper(["review", ...args]).finish();

test("a replay file gives its game, layout and review", async () => {
  const { stdout } = await review(temporaryFile(FILES["EVF 4"]), "--json");
  const { game, layout, review: verdicts } = JSON.parse(stdout);
  expect(game).toMatchObject({ status: "won", elapsedMs: 2500 });
  expect(game.score.allClicks).toEqual({ left: 3, right: 2, chord: 1 });
  expect(layout.layout).toEqual(LAYOUT);
  expect(verdicts.moves.map(({ verdict }) => verdict)).toEqual(["first", "safe", "safe"]);
});

test("a lost replay is told with its mistake and the time that it would have taken", async () => {
  const events = [...press("lc lr", 0, 0, 0), ...press("lc lr", 1500, 0, 4)];
  const { stdout, code } = await review(temporaryFile(avf({ events })));
  expect(code).toBe(0);
  expect(stdout).toContain("6×3, 2 mines. Lost after 1.500 s.");
  expect(stdout).toMatch(/Estimated time +7\.500 s/);
  expect(stdout).toMatch(/1\.500 s {2}open .*5.*1.*: provably a mine, 100% risk/);
  expect(stdout).toContain("A cell is column, row, counted from 1");
});

test("a risk is shown in the position before it, with the better move", async () => {
  const { stdout } = await review("test/fixtures/replays/lives.rawvf");
  expect(stdout).toContain("Won in 3.000 s, with 1 mine hit.");
  expect(stdout.split("\n\n").at(-1).split("\n")).toEqual([
    "0.500 s  open 1, 1: provably a mine, 100% risk",
    "Better: open 3, 1, which was safe.",
    "   1 2 3 4 5 6",
    "1  @ C + C C C",
    "2  1 1 1 1 2 1",
    "3  0 0 0 0 0 0",
    "4  0 0 0 0 0 0",
    "",
  ]);
});

test("a guess that could not be bettered is not called a mistake", async () => {
  const moves = [1, 0].map((row) => ({ row: 2 * row, column: 0 }));
  const { url } = await server.api("/games", { layout: ["*.", "..", ".."], moves });
  const { stdout } = await review(url);
  expect(stdout).toMatch(/open 1, 1: forced guess, 50% risk\nThe solver would .+\n +1 2\n1  @ C\n/);
});

test("a link is reviewed once its game is over", async () => {
  const first = { row: 0, column: 0 };
  const running = await server.api("/games", { layout: LAYOUT, moves: [first] });
  expect(await review(running.url)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/over/),
  });
  const lost = await server.api("/games", {
    layout: LAYOUT,
    moves: [first, { row: 0, column: 4 }],
  });
  expect((await review(lost.url)).stdout).toContain("first open: 1, provably a mine: 1");
});

test("a file that is no replay is refused in one line", async () => {
  const { code, stderr } = await review(temporaryFile(FILES.AVF.subarray(0, 40)));
  expect([code, stderr.trim().split("\n").length]).toEqual([1, 1]);
});
