import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const css = readFileSync("site/board/cells.css", "utf8");
const numbers = [...css.matchAll(/\.n(\d) \{\s+color: light-dark\(#(\w{6}), #(\w{6})\)/g)];

// On linear RGB: Machado, Oliveira and Fernandes (2009) at full severity, and Ottosson's Oklab.
const VISIONS = {
  typical: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};
const TO_CONES = [
  [0.412, 0.536, 0.051],
  [0.212, 0.681, 0.107],
  [0.088, 0.282, 0.63],
];
const TO_OKLAB = [
  [0.21, 0.794, -0.004],
  [1.978, -2.429, 0.451],
  [0.026, 0.783, -0.809],
];
/** About four times the least difference that can be seen. */
const LEAST_DISTANCE = 0.08;

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, each, place) => sum + each * vector[place], 0));
const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

function seen(hex, vision) {
  const light = hex.match(/../g).map((pair) => linear(parseInt(pair, 16) / 255));
  const simulated = times(vision, light).map((value) => Math.max(value, 0));
  return times(TO_OKLAB, times(TO_CONES, simulated).map(Math.cbrt));
}

test.each(Object.keys(VISIONS))("the numbers 1 to 6 differ in colour with %s vision", (name) => {
  expect(numbers.map(([, number]) => number).join("")).toBe("12345678");
  const alike = ["light", "dark"].flatMap((theme, place) => {
    const colours = numbers.slice(0, 6).map((match) => seen(match[place + 2], VISIONS[name]));
    return colours.flatMap((one, first) =>
      colours.slice(0, first).flatMap((other, second) => {
        const distance = Math.hypot(...one.map((value, axis) => value - other[axis]));
        return distance < LEAST_DISTANCE
          ? `${theme} ${second + 1} and ${first + 1}: ${distance.toFixed(3)}`
          : [];
      }),
    );
  });
  expect(alike).toEqual([]);
});
