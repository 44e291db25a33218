import { describe, expect, test } from "vitest";
import { attemptAt, outcomeOf, playDrill } from "../../core/analysis/speed/drill";
import { makeDrill } from "../../core/analysis/speed/make-drill";
import { SKILLS } from "../../core/analysis/speed/skills";
import { analysePosition } from "../../core/analysis/analysis";
import { placesIn, seeded } from "../solver/boards";

const drillsOf = (skill, count) =>
  Array.from({ length: count }, (_, seed) => makeDrill(skill, seeded(seed)));
const played = (drill, moves) =>
  moves.reduce((attempt, move) => playDrill(drill, attempt, move), attemptAt(drill));
const opening = (cells) => cells.map((cell) => ({ action: "open", ...cell }));

describe.each(SKILLS)("a drill of %s", (skill) => {
  const drills = drillsOf(skill, 12);

  test("is passed by its best clicks, and not with one more", () => {
    for (const drill of drills) {
      expect(outcomeOf(drill, played(drill, drill.best.slice(0, -1)))).toBe("playing");
      expect(outcomeOf(drill, played(drill, drill.best))).toBe("passed");
      const [row, column] = placesIn(drill.board).find(([r, c]) => /\d/.test(drill.board[r][c]));
      const idle = { action: "open", row, column };
      expect(outcomeOf(drill, played(drill, [idle, ...drill.best]))).toBe("wasteful");
    }
  });

  test("takes every cell that is provably safe, and no other", () => {
    for (const drill of drills) {
      const { probabilities } = analysePosition(drill);
      for (const [row, column] of placesIn(drill.board)) {
        if (drill.board[row][column] !== "C") continue;
        const { unproved } = played(drill, opening([{ row, column }]));
        expect(unproved !== undefined).toBe(probabilities[row][column] > 0);
      }
    }
  });
});

test.each(["chording", "flagging"])("no order of clicks beats the best in %s", (skill) => {
  for (const drill of drillsOf(skill, 12)
    .filter(({ best }) => best.length <= 4)
    .slice(0, 4)) {
    const clicks = placesIn(drill.board).flatMap(([row, column]) =>
      (drill.board[row][column] === "C" ? ["open", "flag"] : ["chord"]).map((action) => ({
        action,
        row,
        column,
      })),
    );
    let attempts = [attemptAt(drill)];
    for (let made = 1; made < drill.best.length; made++) {
      const next = attempts.flatMap((attempt) =>
        clicks.map((move) => playDrill(drill, attempt, move)),
      );
      const keyOf = ({ rows, opened }) =>
        `${rows} ${opened.map(({ row, column }) => `${row}${column}`).sort()}`;
      attempts = [
        ...new Map(
          next.filter((each) => !each.unproved).map((each) => [keyOf(each), each]),
        ).values(),
      ];
      expect(attempts.filter((attempt) => outcomeOf(drill, attempt) === "passed")).toEqual([]);
    }
    expect(outcomeOf(drill, played(drill, opening(drill.targets)))).toBe("wasteful");
  }
  expect.hasAssertions();
});
