// The fewest clicks against ZiNi and DeepChain, on the boards for which both are known.
import { fewestClicksOn } from "../../core/analysis/fewest-clicks";
import boards from "../fixtures/clicks.json";
import { randomLayout, seeded } from "../solver/boards";

function measure(some) {
  const times = [];
  const found = some.map(({ layout }) => {
    const before = process.cpuUsage();
    const { zini, moves } = fewestClicksOn(layout);
    times.push(process.cpuUsage(before).user / 1000);
    return { zini, ours: moves.length };
  });
  const sum = (list, name) => list.reduce((total, each) => total + each[name], 0);
  const deepChain = sum(some, "deepChain") || undefined;
  if (sum(found, "ours") > deepChain) process.exitCode = 1;
  return {
    boards: some.length,
    zini: sum(found, "zini"),
    deepChain,
    ours: sum(found, "ours"),
    "mean ms": Math.round(times.reduce((one, other) => one + other) / times.length),
    "slowest ms": Math.round(Math.max(...times)),
  };
}

const largest = (mines) => [
  { layout: randomLayout({ height: 100, width: 100, mines }, seeded(1)) },
];
console.table({
  ...Object.fromEntries(
    ["beginner", "intermediate", "expert"].map((level) => [
      level,
      measure(boards.filter((board) => board.level === level)),
    ]),
  ),
  "100×100, 500 mines": measure(largest(500)),
  "100×100, 2,000 mines": measure(largest(2000)),
  "100×100, 5,000 mines": measure(largest(5000)),
});
