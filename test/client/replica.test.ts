import { describe, expect, test } from "vitest";
import { BlindCopy } from "../../core/client/game/blind-copy";
import { merged } from "../../core/client/game/move-queue";
import { ownClicks } from "../../core/client/game/own-history";
import { Replica } from "../../core/client/game/replica";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { flag, open, question } from "../support/moves";

const VIEWER = { origin: "", now: 0 };
const click = (replica, move, client = "me", now = 0) =>
  replica.give({ type: "click", button: "left", ...move }, client, now);

describe("without the mines", () => {
  const PLAYING = {
    status: "playing",
    paused: false,
    version: 1,
    board: ["1CFC"],
    minesLeft: 1,
    elapsedMs: 5000,
  };
  const blind = (game = PLAYING) =>
    Replica.joining("id", "me", { revision: 1, refs: [], now: 0, game: { view: game } }, 0);

  test("marks are drawn ahead and opens held down, and a cell that is being opened takes no flag", () => {
    const replica = blind();
    for (const move of [flag(0, 0), flag(0, 1), flag(0, 1), question(0, 2), open(0, 3), flag(0, 3)])
      click(replica, move);
    expect(replica.copy().show(VIEWER)).toMatchObject({
      game: { board: ["1F?C"], minesLeft: 1 },
      pressed: [{ row: 0, column: 3 }],
    });
  });

  test("nothing is drawn ahead once the room says that the game is over", () => {
    const replica = blind();
    click(replica, flag(0, 1));
    replica.receive({ type: "change", version: 2, status: "lost", cells: [[0, 3, "X"]] }, 0);
    expect(replica.copy().show(VIEWER).game.board).toEqual(["1CFX"]);
  });

  test("a slow answer does not set the clock back, but a pause does", () => {
    const startAt = (now, before = PLAYING) =>
      BlindCopy.of(PLAYING, now, BlindCopy.of(before, 6000)).show().startedAt;
    expect([startAt(6300), startAt(5900)]).toEqual([1000, 900]);
    expect(startAt(6300, { ...PLAYING, paused: true })).toBe(1300);
    expect(startAt(60_000), "a pause missed while offline").toBe(55_000);
  });
});

describe("with the mines", () => {
  const recipe = {
    settings: { ...DEFAULT_SETTINGS, height: 1, width: 5, mines: 2, firstOpen: "unprotected" },
    layout: [".*.*."],
  };
  const own = (commands = []) =>
    new Replica({ id: "id", playerId: "me", recipe, confirmed: null, skewMs: 0, commands });

  test("a click on a mine loses at once, and no flag follows it", () => {
    const replica = own();
    click(replica, open(0, 1));
    expect(click(replica, flag(0, 1)).refusal.code).toBe("game_over");
    expect(replica.copy().show(VIEWER).game.board).toEqual(["CXC*C"]);
  });

  test("what two tabs saved is one game again, with its history", () => {
    const [one, other] = [own(), own()];
    click(one, open(0, 0), "me-1", 10);
    other.adopt(one.queue.all()[0]);
    click(other, flag(0, 1), "me-2", 20);
    click(one, open(0, 2), "me-1", 30);
    const saved = [one, other].map((tab) => JSON.parse(JSON.stringify(tab.toSaved(0))).commands);
    const reloaded = own(merged(...saved));
    expect(reloaded.copy().show(VIEWER).game.board).toEqual(["1F2CC"]);
    expect(ownClicks(reloaded).map(({ clock }) => clock.bankedMs)).toEqual([0, 10, 20]);
  });

  test("a clock that was set back does not reorder a tab's commands", () => {
    const stamps = [9, 3, 5].map((at, place) => ({ client: "me", ref: place + 1, at }));
    expect(merged(stamps.toReversed())).toEqual(stamps);
  });
});
