import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { edgesweeper } from "../support/command";
import { server } from "../support/shared-server";
import { temporaryFile } from "./fixtures";
import { LAYOUT, TRANSCRIPT, TYPED } from "./transcript";

const play = (args, input) => edgesweeper(["play", "--server", server.url, ...args]).finish(input);

async function playOn(layout, input) {
  const { playUrl } = await server.api("/games", { layout });
  return (await edgesweeper(["play", playUrl]).finish(input)).stdout;
}

test("a pipe shows the console run too, on a server of its own", async () => {
  const run = edgesweeper(["play", "--layout", LAYOUT, "--lang", "ko"]);
  expect(await run.finish(TYPED)).toEqual({ code: 0, stdout: TRANSCRIPT, stderr: "" });
});

test("a win prints the board, here of a binary MBF file with a 4-way spread", async () => {
  const file = temporaryFile(Uint8Array.of(3, 3, 0, 2, 2, 0, 0, 2));
  const { stdout } = await play(
    ["--layout", file, "--spread", "4"],
    "3\r\n3\r\n2\r\n1 1\r\n3 3\r\n2 2",
  );
  expect(stdout).toContain("open: 1 1\n0 1 C\n1 C C\nC C C\n\n");
  expect(stdout).toMatch(/open: 2 2\n0 1 F\n1 2 1\nF 1 0\nWin Game\.\n$/);
});

test("--seed gives that seed's board, and Expert with rulers fits 80 columns", async () => {
  const { stdout } = await play(["--level", "expert", "--seed", "a-1", "--rulers"], "1 1\n");
  const request = { level: "expert", seed: "a-1", moves: { row: 0, column: 0 } };
  const { board } = await server.api("/games", request);
  const lines = stdout.split("\n");
  expect(lines.slice(4, 20).map((line) => line.slice(4).replaceAll(" ", ""))).toEqual(board);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

test("each way to type a cell gives its column, then its row", async () => {
  const lines = ["2,1", "3 1", " 4 , 1 ", "(5, 1)", "６，１", "OPEN 7\t1"];
  // A byte order mark comes only at the start of the input.
  const printed = await playOn([".".repeat(9), "*".repeat(9)], `\uFEFF1, 1\n${lines.join("\n")}`);
  const topRows = printed.match(/^2( [3C]){8}$/gm).map((row) => row.replaceAll(" ", ""));
  expect(topRows).toEqual([0, 1, 2, 3, 4, 5, 6].map((n) => `2${"3".repeat(n)}`.padEnd(9, "C")));
});

test("a bad line is explained and asked again", async () => {
  const bad = [
    ["two", "Enter a column and a row"],
    ["1", "Enter a column and a row"],
    ["1.5, 1", "Enter a column and a row"],
    ["1, 1, 1", "Enter a column and a row"],
    [`1 1${" ".repeat(5000)}1`, "Enter a column and a row"],
    ["0, 1", "columns are 1 to 3, and rows 1 to 2"],
    ["1, 3", "off the board"],
    ["-1, 1", "off the board"],
    ["2 1", "already open"],
    ["chord 2 1", "A chord needs"],
    ["1, 1", '"unflag 1, 1" takes it off'],
  ];
  const lines = ["2 1", "flag 1, 1", ...bad.map(([line]) => line), "3 2"];
  const printed = await playOn(["*..", "..*"], `${lines.join("\n")}\n`);
  const answers = printed.split(/^open: /m).slice(3, -1);
  expect(answers).toEqual(bad.map(([, explanation]) => expect.stringContaining(explanation)));
  expect(printed).toMatch(/\n\nopen: 3 2\nLose Game\.\n$/);
});

test("marks, chords and rulers", async () => {
  const printed = await playOn(["*..", "..*"], "flag 1, 1\n? 3 2\nrulers\n1 2\nchord 1 2\n");
  expect(printed).toContain("F C C\nC C ?\n");
  expect(printed).toContain("   1 2 3\n1  F 2 C\n2  1 2 ?\n");
});

test("a hint names a safe cell and its reason", async () => {
  expect(await playOn([".*..*."], "3 1\n4 1\nhint\n")).toMatch(/^[16], 1 is safe\. \w+/m);
});

test("answers that are out of range, or not the file's, are asked again", async () => {
  const { stdout } = await play(["--layout", LAYOUT], "0\nten\n9\n10\n101\n10\n100\n10\n");
  expect(stdout.match(/^(Enter a|In the).*/gm)).toEqual([
    "Enter a whole number from 1 to 100.",
    "Enter a whole number from 1 to 100.",
    "In the layout file it is 10.",
    "Enter a whole number from 1 to 100.",
    "Enter a whole number from 1 to 99.",
  ]);
  expect(stdout).toMatch(/Minesweeper begins\nopen: \n$/);
});

test.each([
  [[], "2\n7\n3\n", { height: 2, width: 7, mines: 3, noGuess: false }],
  [["--level", "Intermediate", "--no-guess"], "", { width: 16, mines: 40, noGuess: true }],
])("%j makes the game that was asked for", async (args, answers, expected) => {
  const { stdout } = await play(args, `${answers}link\n`);
  const [, id] = /\/g\/(.+)#/.exec(stdout);
  expect(await server.api(`/games/${id}`)).toMatchObject(expected);
});

test("the end of input at a question ends cleanly", async () => {
  expect(await play([], "")).toEqual({ code: 0, stdout: "Enter the height.\n", stderr: "" });
});

test("a joined game's moves reach its watchers, and another's ending is told", async () => {
  const { id, key, playUrl } = await server.api("/games", { layout: ["*..", "..*"] });
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/games/${id}/live`);
  await once(socket, "message");
  const changed = once(socket, "message");
  const run = edgesweeper(["play", playUrl]);
  await run.answer("open: ", "2, 1");
  expect(JSON.parse((await changed)[0])).toMatchObject({ type: "change", cells: [[0, 1, "2"]] });
  socket.close();

  await server.api(`/games/${id}/moves`, { row: 0, column: 0 }, key);
  expect(await run.finish("3, 1\n")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Lose Game\.\n$/),
  });
});

test("a link to a lost game shows its board, and one with a wrong key is refused at once", async () => {
  const lost = await server.api("/games", { layout: ["*.."], moves: [{ row: 0, column: 0 }] });
  expect((await edgesweeper(["play", lost.playUrl]).finish()).stdout).toMatch(/X C C\n\nLose Game/);
  const { url } = await server.api("/games", {});
  const stderr = expect.stringContaining("wrong_key");
  expect(await edgesweeper(["play", `${url}#wrong`]).finish()).toEqual({
    code: 1,
    stdout: "",
    stderr,
  });
});

test("a link to a server that ends with the command comes with a warning", async () => {
  const { stderr } = await edgesweeper(["play", "--level", "beginner"]).finish("link\n");
  expect(stderr).toContain("only on this computer, until this command ends");
});

test("with lives, a mine is shown and play goes on", async () => {
  const args = ["--layout", temporaryFile(".*.*."), "--lives", "2", "--lang", "en"];
  const { stdout } = await play(args, "1\n5\n2\n2 1\n4 1\n");
  expect(stdout).toContain("C X C C C\nLives: 1 of 2\n");
  expect(stdout).toMatch(/Lose Game\.\n$/);
});

test("a grade makes a no-guess game of that grade", async () => {
  const { stdout } = await play(["--level", "beginner", "--grade", "easy"], "link\nquit\n");
  const [, id] = /\/g\/(\w+)/.exec(stdout);
  expect(await (await fetch(`${server.url}/api/games/${id}`)).json()).toMatchObject({
    noGuess: true,
    grade: "easy",
  });
});
