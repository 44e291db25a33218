// What the largest and the nastiest texts cost to read, beside parsing a body of 1 MiB as JSON.
import { readLayout } from "../../worker/formats/layout";
import { writeMbfHex } from "../../worker/formats/mbf";
import { readPosition } from "../../worker/formats/position";

const MEBIBYTE = 1024 * 1024;
const RUNS = 21;

function medianMs(work) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1];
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
