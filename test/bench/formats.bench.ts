// What the largest and the nastiest texts cost to read, beside parsing a body of 1 MiB as JSON.
import { readLayout } from "../../core/formats/layout";
import { writeMbfHex } from "../../core/formats/mbf";
import { readPosition } from "../../core/formats/position";
import { readReplay } from "../../core/formats/replays/read";
import { recordOf } from "../../core/formats/replays/record";
import { REPLAY_LIMITS } from "../../core/formats/replays/replay";
import { avf, evf, press, rawvf, rmv } from "../formats/replay-files";

const MEBIBYTE = 1024 * 1024;
const RUNS = 21;

function medianMs(work, runs = RUNS) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[runs >> 1];
}

const fill = (piece, length) => piece.repeat(length / piece.length);
const full = Array.from({ length: 100 }, (_, row) => (row ? "*" : ".").padEnd(100, "*"));
const texts = {
  "100×100 grid": full.join("\n"),
  "100×100 quoted CSV": full.map((row) => JSON.stringify([...row]).slice(1, -1)).join("\n"),
  "9,999 mines in hex MBF": writeMbfHex(full),
  "1 MiB replay": `Board:\n*0\n${fill("0.000 mv (74 3)\n", MEBIBYTE)}`,
  "1 MiB of line ends": fill("\n", MEBIBYTE),
  "1 MiB on one line": fill("*.", MEBIBYTE),
  "11,000 short lines": fill("00\n", 32_997),
  "100,000 spaces": `${fill(" ", 99_999)}x`,
  "100×100 with spaces for cells": ["*1", "11", ...Array(98).fill("")]
    .map((row) => row.padEnd(100))
    .join("\n"),
  "99,000 characters of a game id": `${fill("1x1#", 99_000)} :`,
  "99,000 characters of a link": `${fill("?b=", 99_000)} x`,
  "100 rows of commas": fill(`*${fill(",", 990)}\n`, 99_200),
};

const body = JSON.stringify({ layout: fill("*.\n", (MEBIBYTE * 3) / 4) });
const parsing = medianMs(() => JSON.parse(body));
console.log(`JSON.parse of 1 MiB: ${parsing.toFixed(2)} ms`);
console.table(
  Object.entries(texts).map(([text, input]) => {
    const layout = medianMs(() => readLayout(input));
    const position = medianMs(() => readPosition(input));
    return {
      text,
      "layout ms": +layout.toFixed(2),
      "position ms": +position.toFixed(2),
      "slower of them ÷ JSON.parse": +(Math.max(layout, position) / parsing).toFixed(2),
    };
  }),
);

const moves = Array.from({ length: 50_000 }, (_, step) => ["mv", step * 10, step % 90, step % 40]);
const events = [...press("lc lr", 0, 0, 0), ...moves];
const replays = {
  "AVF, 50,000 events": avf({ events }),
  "EVF 4, 50,000 events": evf({ version: 4, events }),
  "RMV 2, 50,000 events": rmv({ version: 2, events }),
  "RAWVF, 50,000 events": rawvf({ events }),
  "RAWVF, 16 MiB of events": Buffer.from(
    `Board:\n*0\n${fill("0.000 mv (7 3)\n", REPLAY_LIMITS.bytes - 99)}`,
  ),
  "16 MiB of zeros": Buffer.alloc(REPLAY_LIMITS.bytes),
};
console.table(
  Object.entries(replays).map(([replay, bytes]) => {
    const ms = medianMs(() => {
      const read = readReplay(bytes);
      if (read.ok) recordOf(read.value);
    }, 3);
    return { replay, ms: +ms.toFixed(1), "÷ JSON.parse": +(ms / parsing).toFixed(1) };
  }),
);
