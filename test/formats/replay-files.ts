// Writes a game in each program's format. An event is [code, atMs, x, y], at 16 pixels a cell.

/** Its 3BV is 5: the opening at the left, and four numbers at the right. */
export const LAYOUT = ["....*.", "......", "....*."];

export const at = (row, column) => [column * 16 + 8, row * 16 + 8];
export const press = (codes, atMs, row, column) =>
  codes.split(" ").map((code) => [code, atMs, ...at(row, column)]);

/** An open, two flags, a wasted open, an open and a chord. */
export const EVENTS = [
  ...press("lc lr", 0, 0, 0),
  ["mv", 100, 11, 4],
  ...press("rc rr", 400, 0, 4),
  ...press("rc rr", 700, 2, 4),
  ...press("lc lr", 900, 2, 3),
  ...press("lc lr", 1300, 1, 4),
  ...press("rc lc lr", 2500, 1, 4),
];

const number = (value, length) =>
  Array.from({ length }, (_, place) => (value >> (8 * (length - 1 - place))) & 0xff);
const text = (string) => [...Buffer.from(string, "latin1")];
const utf8 = (string) => [...Buffer.from(string)];
const file = (...parts) => Buffer.from(parts.flat(Infinity));
const minesOf = (layout) =>
  layout.flatMap((cells, row) => [...cells.matchAll(/\*/g)].map(({ index }) => [row, index]));
const CODES = ["", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];

export function avf({
  layout = LAYOUT,
  events = EVENTS,
  marks = false,
  name = utf8("Ann"),
  level = 6,
} = {}) {
  const mines = minesOf(layout);
  const codes = { mv: 1, lc: 3, lr: 5, rc: 9, sc: 11, rr: 17, mc: 33, mr: 65 };
  return file(
    [52, 9, 9, 9, 9, level],
    level === 6 ? [layout[0].length - 1, layout.length - 1, number(mines.length, 2)] : [],
    mines.map(([row, column]) => [row + 1, column + 1]),
    [7, 7, marks ? 17 : 127, 56],
    text("[3|1.1.2020.10:00:00|1.10:00:09|B3T99,99]"),
    [12, 3, 9],
    events.map(([code, atMs, x, y]) => {
      const second = Math.floor(atMs / 1000) + 1;
      return [codes[code], x >> 8, second, x, (atMs % 1000) / 10, y >> 8, second >> 8, y];
    }),
    [1, 0, 0, 0, 0, 0, 0, 0],
    text(`12345cs=${"\r".repeat(17)}RealTime: 1\rSkin: 1\r`),
    name,
    text("\rMinesweeper Arbiter 0.52.3."),
  );
}

export function evf({
  version,
  layout = LAYOUT,
  events = EVENTS,
  side = 16,
  mode = 0,
  transcoded = false,
  before = [],
  won = events === EVENTS,
}) {
  const bits = layout
    .join("")
    .replaceAll("*", "1")
    .replaceAll(".", "0")
    .match(/.{1,8}/g);
  const board = bits.map((byte) => parseInt(byte.padEnd(8, "0"), 2));
  const scaled = events.map(([code, atMs, x, y]) => [
    CODES.indexOf(code),
    atMs,
    (x * side) / 16,
    (y * side) / 16,
  ]);
  const header = [
    [version, (transcoded ? 8 : 0) + (won ? 128 : 0), 0, layout.length, layout[0].length],
    [number(minesOf(layout).length, 2), side, number(mode, 2), number(3, 2)],
  ];
  if (version !== 4) {
    const listed = scaled.map(([code, atMs, x, y]) => [
      code,
      number(atMs, 3),
      number(x, 2),
      number(y, 2),
    ]);
    return file(
      header,
      number(9, 3),
      text("Meta\0Ann\0\0\0" + "1\0" + "2\0KR\0device\0"),
      board,
      listed,
      255,
    );
  }
  const steps = scaled.map(([code, atMs, x, y], index) => {
    const [, lastMs, lastX, lastY] = scaled[index - 1] ?? [0, 0, 0, 0];
    const gap = atMs - lastMs;
    const start = gap > 255 ? [255, number(gap, 2), code, 0] : [code, gap];
    return [start, number(x - lastX, 2), number(y - lastY, 2)];
  });
  const texts = `Meta\0${transcoded ? "Other\0utf-8\0" : ""}Ann\0\0\0`;
  return file(
    [header, number(9, 4), text("KR"), Array(16).fill(0), text(texts), [0, 3, 0, 1, 2], board],
    [number(1, 2), text("luck\0"), before, steps, [82, 0], 0, number(0, 2)],
  );
}

export function rmv({
  version,
  layout = LAYOUT,
  events = EVENTS,
  side = 16,
  flags = [],
  marks = false,
  ending = events === EVENTS ? 16 : 17,
}) {
  const cells = (list) => [number(list.length, 2), list.map(([row, column]) => [column, row])];
  const [left, top] = version === 1 ? [12, 56] : [0, 0];
  // Viennasweeper starts at the first release.
  const scaled = events
    .slice(1)
    .map(([code, atMs, x, y]) => [code, atMs, (x * side) / 16, (y * side) / 16]);
  const listed = scaled.map(([code, atMs, x, y], index) => {
    const [, lastMs, lastX, lastY] = scaled[index - 1] ?? [];
    const isNear = Math.max(Math.abs(x - lastX), Math.abs(y - lastY)) < 8 && atMs - lastMs < 256;
    if (version === 2 && code === "mv" && isNear)
      return [28, atMs - lastMs, ((x - lastX) << 4) | ((y - lastY) & 15)];
    return [
      CODES.indexOf(code),
      number(atMs, 3),
      0,
      number(x + left, 2),
      number(y + top, 2),
      [9, 0, 0],
    ];
  });
  const properties = [+marks, 0, 0, 3, ...(version === 1 ? [] : [3, 0, side, 99])];
  const lengths = [2, 0, 0, flags.length && 2 + 2 * flags.length, properties.length].map((length) =>
    number(length, 2),
  );
  return file(
    [text("*rmv"), number(version, 2)],
    version === 1
      ? [number(0, 4), number(3, 2), lengths]
      : [1, 5, number(0, 4), lengths, number(7, 2)],
    [number(0, 4), number(0, 2), text(version === 1 ? "\n#\nVM" : "VM")],
    [number(2, 2), 3, text("Ann"), 1, text("a")],
    [number(0, 4), layout[0].length, layout.length, cells(minesOf(layout))],
    [flags.length > 0 ? cells(flags) : [], properties],
    version === 1 ? [0, number(0, 4)] : [number(1, 2), 1, text("k"), 2, 0, 0],
    [listed, ending, number(0, 3)],
  );
}

export function rawvf({ layout = LAYOUT, events = EVENTS, header = "", side = 16 } = {}) {
  const lines = events.map(
    ([code, atMs, x, y]) =>
      `${(atMs / 1000).toFixed(3)} ${code} (${(x * side) / 16} ${(y * side) / 16})`,
  );
  const board = layout.join("\n").replaceAll(".", "0");
  return Buffer.from(
    `Player: Ann\nSquareSize: ${side}\n${header}\nBoard:\n${board}\n0.000 start\n${lines.join("\nCell pressed 1 1\n")}\n${events === EVENTS ? "won\n" : ""}`,
  );
}

export const FILES = {
  AVF: avf(),
  "EVF 3": evf({ version: 3, side: 32 }),
  "EVF 4": evf({ version: 4 }),
  "EVF 4, transcoded, with board and metric events": evf({
    version: 4,
    transcoded: true,
    before: [
      [118, 0, 1, 1],
      [200, 0, 39, 16, Array(8).fill(0)],
      [201, 0, 39, 16, 65, 0],
    ],
  }),
  "RMV 1": rmv({ version: 1 }),
  "RMV 2": rmv({ version: 2 }),
  "RMV 2 with large cells": rmv({ version: 2, side: 48 }),
  RAWVF: rawvf({ side: 64 }),
};
