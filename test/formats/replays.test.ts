import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { textOfFile } from "../../core/formats/file";
import { readLayout } from "../../core/formats/layout";
import { Covers } from "../../core/formats/replays/covers";
import { isOfReplay, readReplay } from "../../core/formats/replays/read";
import { recordOf } from "../../core/formats/replays/record";
import { pathLength, REPLAY_LIMITS } from "../../core/formats/replays/replay";
import { writeRawvf } from "../../core/formats/replays/write-rawvf";
import { at, avf, EVENTS, evf, FILES, LAYOUT, press, rawvf, rmv } from "./replay-files";

const SEED = 20_261_225;
const record = (file) => recordOf(readReplay(Buffer.from(file)).value).value;
const said = ({ clicks }) =>
  clicks.map(
    ({ button, action, row, column, atMs }) => `${button} ${action} ${row},${column} ${atMs}`,
  );
const START = press("lc lr", 0, 0, 0);
const OFF = [200, 8];

describe.each(Object.entries(FILES))("%s", (_, file) => {
  test("gives the board, the player, the clicks and the trail", () => {
    expect(readReplay(file).value).toMatchObject({
      layout: LAYOUT,
      player: "Ann",
      questionMarks: false,
    });
    const played = record(file);
    expect(said(played)).toEqual([
      "left open 0,0 0",
      "right flag 0,4 400",
      "right flag 2,4 700",
      "left open 2,3 900",
      "left open 1,4 1300",
      "chord chord 1,4 2500",
    ]);
    expect(played.trail.slice(0, 3)).toEqual([
      [0, 8, 8],
      [100, 11, 4],
      [400, 72, 8],
    ]);
    expect(pathLength(played.trail)).toBeCloseTo(
      5 + Math.hypot(61, 4) + 32 + 16 + Math.hypot(16, 16),
    );
    expect(JSON.stringify(played)).not.toContain("Ann");
  });

  test("gives its board to the importer, even when its end is lost", () => {
    expect(readLayout(textOfFile(file.subarray(0, -30)).value).value).toEqual(LAYOUT);
  });

  test("cut short, is refused as a replay, and never played in part", () => {
    const whole = record(file);
    for (let length = file.length - 1; length > file.length / 2; length -= 3) {
      const replay = readReplay(file.subarray(0, length));
      // Text that stops at the end of a line is a game that was left unfinished.
      if (replay.value?.format === "rawvf") continue;
      expect(replay.ok ? recordOf(replay.value).value : isOfReplay(replay.refusal)).toEqual(
        replay.ok ? whole : true,
      );
    }
  });

  test("with any bytes changed or cut, gives a record or a refusal", () => {
    const changes = fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { maxLength: 4 });
    const outcomes = new Set();
    const property = fc.property(changes, fc.nat(3 * file.length), (changed, length) => {
      const bytes = Buffer.from(file);
      for (const [offset, byte] of changed) bytes[offset] = byte;
      textOfFile(bytes.subarray(0, length));
      const replay = readReplay(bytes.subarray(0, length));
      const played = replay.ok ? recordOf(replay.value) : replay;
      outcomes.add(played.ok);
      if (!played.ok) return /^[A-Z]\P{Cc}{10,200}\.$/u.test(played.refusal.message);
      const { layout, clicks } = played.value;
      return clicks.every(
        ({ row, column, atMs }, index) =>
          layout[row]?.[column] && atMs >= (clicks[index - 1]?.atMs ?? 0),
      );
    });
    fc.assert(property, { seed: SEED, numRuns: 400 });
    expect(outcomes.size).toBe(2);
  });
});

describe("the formats' variants", () => {
  test("AVF of a level, with question marks and a name in UTF-8", () => {
    const layout = ["........", ...Array(5).fill("......**"), "........", "........"];
    const { value } = readReplay(
      avf({ layout, level: 3, marks: true, name: [...Buffer.from("雷")] }),
    );
    expect(value).toMatchObject({ layout, questionMarks: true, player: "雷" });
  });

  test("AVF that starts far to the right, and lasts over 256 seconds", () => {
    const layout = [`*.*${".".repeat(47)}`];
    const events = [...press("lc lr", 0, 0, 49), ...press("lc lr", 300_120, 0, 1)];
    expect(said(record(avf({ layout, events })))).toEqual([
      "left open 0,49 0",
      "left open 0,1 300120",
    ]);
  });

  test("RMV with flags from before the start", () => {
    const events = [...START, ...press("mc mr", 50, 0, 3)];
    const file = rmv({ version: 2, side: 32, flags: [[2, 4]], marks: true, events });
    expect(readReplay(file).value.questionMarks).toBe(true);
    expect(said(record(file))).toEqual([
      "right flag 2,4 0",
      "left open 0,0 0",
      "chord chord 0,3 50",
    ]);
  });

  test("EVF whose events say only that a button changed", () => {
    const events = [
      ...press("pf", 0, 0, 4),
      ...press("l l", 70, 0, 0),
      ...press("l cc r l m m", 90, 0, 3),
    ];
    expect(said(record(evf({ version: 3, events })))).toEqual([
      "right flag 0,4 0",
      "left open 0,0 0",
      "chord chord 0,3 20",
      "chord chord 0,3 20",
    ]);
  });

  test("EVF off the board adds nothing to the path", () => {
    const events = [...START, ["lc", 5, 96, 48], ["lr", 5, 96, 48], ["mv", 9, 8, 18]];
    const played = record(evf({ version: 4, events }));
    expect(said(played)[1]).toBe("left none 0,0 5");
    expect(pathLength(played.trail)).toBe(10);
  });

  test("RAWVF with cells for pixels, times before the start, SuperClick and a switch of marks", () => {
    const events =
      "-1,50 lc 1 1\n0.00 lr 1 1\n1.00 LC 4 1 (50 5) (l)\n1.00 lr 4 1\n2.00 mt\n3.0 rc 5 1\n3.0 rr 5 1\n4.0 rc 5 1";
    expect(said(record(rawvf({ events: [], header: "SuperClick: On" }) + events))).toEqual([
      "left open 0,0 0",
      "left chord 0,3 1000",
      "right flag 0,4 3000",
      "right question 0,4 4000",
    ]);
  });
});

test.each([
  [
    "a left release off the board",
    [
      ["lc", 9, ...OFF],
      ["lr", 9, ...OFF],
    ],
    ["left none 0,5 9"],
  ],
  ["a right press that marks nothing", press("rc rr", 9, 0, 0), ["right none 0,0 9"]],
  ["such a press that becomes a chord", press("rc lc rr lr", 9, 0, 0), ["chord chord 0,0 9"]],
  [
    "a flag that becomes a chord",
    press("rc lc lr rr", 9, 0, 4),
    ["right flag 0,4 9", "chord chord 0,4 9"],
  ],
  [
    "two chords with one button held",
    press("lc rc rr rc rr lr", 9, 0, 0),
    ["chord chord 0,0 9", "chord chord 0,0 9"],
  ],
  ["a chord off the board", [...press("rc lc", 9, 0, 0), ["lr", 9, ...OFF], ["rr", 9, ...OFF]], []],
  ["Shift and the left button", press("sc lr", 9, 0, 0), ["chord chord 0,0 9"]],
  ["a flag taken away", press("rc rr rc rr", 9, 0, 4), ["right flag 0,4 9", "right unmark 0,4 9"]],
  ["clicks after a loss", press("lc lr lc lr", 9, 0, 4), ["left open 0,4 9"]],
])("counts %s", (_, events, clicks) => {
  expect(said(record(rawvf({ events: [...START, ...events] }))).slice(1)).toEqual(clicks);
});

test("the clock starts with the first open, and clicks that left no trace before it are not counted", () => {
  const events = [
    ...press("rc rr rc rr", 0, 1, 1),
    ...press("rc rr lc lr", 500, 0, 4),
    ...press("lc lr", 900, 0, 0),
    ...press("lc lr", 1000, 1, 4),
  ];
  expect(said(record(rawvf({ events })))).toEqual([
    "right flag 0,4 0",
    "left open 0,4 0",
    "left open 0,0 0",
    "left open 1,4 100",
  ]);
});

test.each([
  ["nothing", () => "", "not_a_replay", "empty"],
  ["a grid", () => "*.\n..", "not_a_replay", "no RAWVF header"],
  ["MBF", () => [3, 2, 0, 1, 0, 0], "not_a_replay", "MBF"],
  [
    "an AVF cut short",
    () => avf().subarray(0, 100),
    "bad_replay",
    "AVF replay is damaged: it ends too soon",
  ],
  ["EVF 2", () => evf({ version: 2 }), "other_replay", "EVF 2"],
  ["RMV 3", () => rmv({ version: 3 }), "other_replay", "RMV 3"],
  ["a recursive mode", () => evf({ version: 4, mode: 11 }), "other_replay", "recursive"],
  ["a board too wide", () => avf({ layout: ["*".padEnd(101, ".")] }), "bad_size", "101 wide"],
  ["an event with no place", () => `${rawvf({ events: [] })}1.0 lc here`, "bad_replay", "Line 10"],
  ["too many bytes", () => Buffer.alloc(REPLAY_LIMITS.bytes + 1), "long_replay", "bytes"],
  [
    "too many events",
    () =>
      Buffer.concat([
        rmv({ version: 2 }).subarray(0, -4),
        Buffer.alloc(3 * REPLAY_LIMITS.events, 28),
      ]),
    "long_replay",
    "events",
  ],
])("refuses %s", (_, make, cause, words) => {
  expect(readReplay(Buffer.from(make())).refusal).toMatchObject({
    cause,
    message: expect.stringContaining(words),
  });
});

const saved = (name) => readFileSync(`test/fixtures/replays/${name}.rawvf`);

test("a RAWVF with lives is played with them, and is written with them", () => {
  const played = record(saved("lives"));
  expect([played.lives, said(played).at(-1)]).toEqual([3, "left open 0,4 3000"]);
  expect(record(writeRawvf(played))).toEqual(played);
});

test.each([
  ["several boards", saved("two-boards"), "several_boards"],
  [
    "a second board, far down",
    `${rawvf()}${"1.0 mv (1 1)\n".repeat(1000)}Board:`,
    "several_boards",
  ],
  ["a partly open start", saved("partly-open"), "partly_open"],
  ["no lives", rawvf({ header: "Lives: 0" }), "other_replay"],
  ["a win that is a loss", String(saved("lives")).replace("Lives: 3", ""), "other_result"],
  ["a loss that is a win", rawvf({ header: "Status: lost" }), "other_result"],
  ["a last line that is untrue", `${rawvf({ events: START })}0.000 won`, "other_result"],
  [
    "our own, cut short",
    writeRawvf(record(FILES.AVF)).slice(0, -200).replace(/.*$/, ""),
    "other_result",
  ],
  ["an EVF's win that is none", evf({ version: 4, events: START, won: true }), "other_result"],
  ["an RMV's loss that is none", rmv({ version: 2, ending: 15 }), "other_result"],
])("gives no outcome for %s", (_, file, cause) => {
  const replay = readReplay(Buffer.from(file));
  expect((replay.ok ? recordOf(replay.value) : replay).refusal.cause).toBe(cause);
});

test.each([
  ["Jääskeläinen in Windows-1252", avf({ name: [...Buffer.from("Jääskeläinen", "latin1")] })],
  ["홍길동 in EUC-KR", avf({ name: [0xc8, 0xab, 0xb1, 0xe6, 0xb5, 0xbf] })],
  ["a RAWVF's, in Windows-1252", saved("name-cp1252")],
])("a name that does not decode is left out: %s", (_, file) => {
  expect(readReplay(file).value.player).toBeNull();
});

test("refuses more clicks than a game may have", () => {
  const { value: replay } = readReplay(rawvf({ events: EVENTS.slice(0, 2) }));
  const [x, y] = at(0, 0);
  const more = Array(REPLAY_LIMITS.clicks).fill({ type: "middle_up", atMs: 1, x, y });
  expect(recordOf({ ...replay, events: replay.events.concat(more) }).refusal.message).toContain(
    "50000 clicks",
  );
});

describe("writing RAWVF", () => {
  test("a replay comes back as it was", () => {
    const played = record(
      rmv({ version: 2, side: 48, events: [...START, ["mv", 5, 25 / 3, 8], ...EVENTS.slice(2)] }),
    );
    expect(record(writeRawvf(played))).toEqual(played);
  });

  test("a name is written only when given, and stays on its line", () => {
    const played = record(FILES.AVF);
    expect(writeRawvf(played)).not.toContain("Player");
    expect(readReplay(Buffer.from(writeRawvf(played, "Ann\nBoard:"))).value.player).toBe(
      "AnnBoard:",
    );
  });

  test("any clicks, made with any button, give the same board, counts, times and trail", () => {
    const click = fc.record({
      action: fc.constantFrom("open", "flag", "question", "unmark", "chord", "none"),
      button: fc.constantFrom("left", "right", "chord"),
      row: fc.nat(2),
      column: fc.nat(5),
    });
    const point = fc.tuple(fc.integer({ min: -20, max: 120 }), fc.integer({ min: -20, max: 70 }));
    const boardsOf = (clicks) => {
      const covers = new Covers(LAYOUT);
      return clicks.map((made) => {
        covers.play(made);
        return [
          made.button,
          made.atMs,
          LAYOUT.map((cells, row) => [...cells].map((_, column) => covers.at({ row, column }))),
        ];
      });
    };
    const property = fc.property(
      fc.array(click, { maxLength: 25 }),
      fc.array(point),
      (wanted, points) => {
        const covers = new Covers(LAYOUT);
        const clicks = [];
        for (const made of wanted) {
          if (covers.isOver) break;
          clicks.push({ ...made, atMs: covers.isStarted ? clicks.at(-1).atMs + 7 : 0 });
          covers.play(made);
        }
        const trail = points.map((place, index) => [covers.isStarted ? index * 5 : 0, ...place]);
        const back = record(writeRawvf({ layout: LAYOUT, clicks, trail }));
        expect(boardsOf(back.clicks)).toEqual(boardsOf(clicks));
        expect(back.trail).toEqual(trail);
      },
    );
    fc.assert(property, { seed: SEED, numRuns: 200 });
  });
});
