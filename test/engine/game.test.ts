import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { dimensionsOf } from "../../core/formats/mines";
import { applyAll } from "../../core/engine/game/apply";
import { challengeFrom } from "../../core/engine/game/challenge";
import { decide } from "../../core/engine/game/decide";
import { layoutIdOf } from "../../core/engine/game/layout-id";
import { playAll } from "../../core/engine/game/play";
import { restoreGame, snapshotOf, startGame } from "../../core/engine/game/state";
import { clickView, view } from "../../core/engine/game/view";
import { checkingPlacer } from "../../core/engine/placers";
import { flag, open } from "../support/moves";

const FIELD = [".*.*."];

function gameOn(layout = FIELD, more = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...dimensionsOf(layout), firstOpen: "unprotected" };
  return startGame({
    id: "id",
    source: "layout",
    settings,
    layout,
    minesInPage: true,
    race: null,
    ...more,
  }).value;
}

const click = (move, at = 0, more = {}) => ({ type: "click", ...move, at, ...more });
const pause = (paused, at) => ({ type: "pause", paused, at });
const contextOf = ({ at = 0, by = "me", layout }, state) => ({
  now: at,
  playerId: by,
  placer: checkingPlacer(state.settings, layout),
});
const play = (state, ...commands) => playAll(state, commands, contextOf).value;
const seen = ({ state }, now = 0) => view(state, { origin: "", now });

describe("the clock", () => {
  test.each([
    ["stands until the first open", [click(flag(0, 1), 100)], 0],
    ["runs from it", [click(open(0, 0), 1000)], 8000],
    ["stands during a pause", [click(open(0, 0), 1000), pause(true, 1200)], 200],
    [
      "stops at the end, less a pause",
      [click(open(0, 0), 1000), pause(true, 1200), pause(false, 6000), click(open(0, 3), 6300)],
      500,
    ],
    [
      "is not resumed by a wasted click",
      [click(open(0, 0)), pause(true, 10), click(open(0, 0), 20, { button: "left" })],
      10,
    ],
    ["is resumed by a move", [click(open(0, 0)), pause(true, 10), click(flag(0, 1), 8950)], 60],
    ["is not started by the end of an early pause", [pause(true, 0), pause(false, 10)], 0],
    [
      "gains nothing from a move that is reported late",
      [click(open(0, 0)), click(flag(0, 1), 500), click(flag(0, 3), 200)],
      9000,
    ],
  ])("%s", (_name, commands, elapsedMs) => {
    expect(seen(play(gameOn(), ...commands), 9000).elapsedMs).toBe(elapsedMs);
  });
});

test("a wasted click is kept if it names its button, and is no move", () => {
  const played = play(
    gameOn(),
    click(open(0, 0), 0),
    click(open(0, 0), 5),
    click({ action: "chord", row: 0, column: 0 }, 7, { button: "chord" }),
    click({ action: "none", row: 0, column: 0 }, 8, { button: "left" }),
    click(open(0, 1), 9),
  );
  const clicks = played.events.filter(({ type }) => type === "click");
  expect(clicks.map(({ clock, version }) => `${version}@${clock.bankedMs}`)).toEqual([
    "1@0",
    "1@7",
    "1@8",
    "2@9",
  ]);
  expect(seen(played).score).toMatchObject({
    clicks: 2,
    allClicks: { left: 3, right: 0, chord: 1 },
  });
});

test("deciding changes nothing, and the events alone lead to the same state, also once stored", () => {
  const start = gameOn();
  const { state, events } = play(
    start,
    click(flag(0, 1)),
    click(open(0, 0), 5),
    { type: "hint" },
    { type: "lives", lives: 3 },
    click(open(0, 3), 9),
  );
  const stored = JSON.parse(JSON.stringify([snapshotOf(start), events]));
  expect(snapshotOf(start).faces).toEqual(["CCCCC"]);
  expect(snapshotOf(applyAll(restoreGame(stored[0]), stored[1]))).toEqual(snapshotOf(state));
});

test("only those who change the board are its movers", () => {
  const { state } = play(
    gameOn(),
    click(open(0, 0)),
    click(open(0, 0), 0, { by: "idler", button: "left" }),
    click(flag(0, 1), 0, { by: "friend" }),
    click(flag(0, 3)),
  );
  expect(state.movers).toEqual(["me", "friend"]);
});

test("lives change only on the site, and never to fewer than would end the game", () => {
  const lives = (count) => ({ type: "lives", lives: count });
  expect(seen(play(gameOn(), lives(3), click(open(0, 1)), lives(1)))).toMatchObject({
    status: "playing",
    lives: 3,
    livesLeft: 2,
  });
  expect(decide(gameOn(FIELD, { minesInPage: false }), lives(3), { now: 0 }).refusal.code).toBe(
    "invalid_request",
  );
});

test("of two first opens on different mines, the later one and its followers are void", () => {
  const on = (layout, move, more = {}) => click(move, 0, { layoutId: layoutIdOf(layout), ...more });
  const other = ["*.*.."];
  const played = play(
    gameOn(FIELD, { source: "random", layout: undefined }),
    on(other, flag(0, 2)),
    on(FIELD, open(0, 0), { layout: FIELD }),
    on(other, open(0, 1), { layout: other }),
    on(other, open(0, 3)),
    on(FIELD, open(0, 2)),
  );
  expect(seen(played).board).toEqual(["1C2CC"]);
});

test.each([
  ["a game made through the API", { minesInPage: false }, [], 40],
  ["a board that the page was given", {}, [], null],
  ["an assisted game", { minesInPage: false }, [{ type: "hint" }], null],
])("the time to beat of %s", (_name, more, commands, targetMs) => {
  const { state } = play(
    gameOn([".*."], more),
    click(open(0, 0)),
    ...commands,
    click(open(0, 2), 40),
  );
  expect(challengeFrom(state, 99).targetMs).toBe(targetMs);
});

test("a contest's start is nobody's move, and its first player is mover 0", () => {
  const entry = gameOn(FIELD, { minesInPage: false, race: { id: "race", closesAt: 9000 } });
  const { state, events } = play(entry, click(open(0, 0), 0, { by: "script" }), click(open(0, 2)));
  const [start, own] = events.filter(({ type }) => type === "click");
  expect(state.movers).toEqual(["me"]);
  expect(clickView(state, start, { player: null, playerId: "me" }).mover).toBe(null);
  expect(clickView(state, own, { player: null, playerId: "me" }).mover).toBe(0);
});
