import { describe, expect, test } from "vitest";
import { describeHint } from "../../cli/play/hint";
import { analysePosition } from "../../core/analysis/analysis";
import { LESSON_IDS } from "../../core/analysis/lessons/course";
import { exampleOf } from "../../core/analysis/lessons/examples";
import { withFlagsFound } from "../../core/analysis/lessons/puzzle";
import { proveCell } from "../../core/analysis/proof";
import { byCases } from "../../core/analysis/telling/cases";
import { Knowledge } from "../../core/analysis/telling/knowledge";
import { walkThrough } from "../../core/analysis/telling/walk";
import { crowdedNumberIn, wrongFlagIn } from "../../core/analysis/telling/wrong-flags";
import { LANGUAGES } from "../../site/build/messages";
import { english, messagesIn } from "./messages-in";
import { sentencesOf } from "../../site/proof/sentences";
import { Game, placesIn, randomLayout, seeded, viewOf } from "../solver/boards";
import { hardLayout, hintsOf, isHard, withFlags } from "../solver/hinted-games";
import { faultsInTelling } from "./sentence-checker/reader";
import { asShown, tell, tellHint } from "./told-proofs";

const TEXTS = LANGUAGES.map((language) => messagesIn(language).proof);

const COUNTED =
  ".........,.........,.....*...,........*,......**.,........*,......*..,........*,......***".split(
    ",",
  );
const counting = [...hintsOf(COUNTED)].find(({ analysis }) =>
  analysis.steps.some((step) => step.usesTotal),
);
const figuresIn = (text) => new Set(text.match(/\d+/g));

describe("every sentence of a hint holds on the board as the player sees it", () => {
  test("a count starts from the counter", () => {
    const { text, faults } = tellHint(counting.flagged, counting.analysis);
    expect(faults).toEqual([]);
    expect(text.join(" ")).toContain(
      "stands at 4. Take off the 1 mine shown. Only 3 mines are left.",
    );
    expect(describeHint(counting.analysis, counting.flagged, "en")).toContain(
      "Mines left: 3 (4 by the flags",
    );
  });

  test("in hard games, with flags as told, with none, and with some at random", () => {
    const random = seeded(1);
    const sizes = [...Array(40).fill([9, 9, 10]), ...Array(4).fill([16, 30, 99])];
    const hints = sizes
      .flatMap(([height, width, mines], seed) => [
        ...hintsOf(hardLayout({ height, width, mines }, seed)),
      ])
      .filter(({ analysis }) => isHard(analysis) || random(8) === 0);
    for (const { analysis, bare, flagged } of hints) {
      for (const visible of [bare, flagged, withFlags(bare, () => random(4) === 0)]) {
        const { faults, links } = tellHint(visible, analysis);
        expect(faults, JSON.stringify(visible)).toEqual([]);
        expect(links.map(({ argument }) => argument.kind)).not.toContain("hard");
      }
    }
    expect(hints.filter(({ analysis }) => isHard(analysis)).length).toBeGreaterThan(40);
  }, 60_000);

  test("for every decided cell of scattered positions, with every language giving the same figures", () => {
    const random = seeded(2);
    const [kinds, compared] = [new Set(), new Set()];
    for (let round = 0; round < 250; round++) {
      const layout = randomLayout({ height: 5, width: 6, mines: 5 + random(6) }, random);
      const visible = withFlags(
        viewOf(layout, () => random(10) < 4),
        () => random(8) === 0,
      );
      const { probabilities } = analysePosition(visible);
      for (const [row, column] of placesIn(layout)) {
        const proof = proveCell(visible, { row, column });
        if (!proof) continue;
        const { faults, links } = tell(visible, probabilities, proof.steps, [row, column]);
        expect(faults, JSON.stringify({ visible, row, column })).toEqual([]);
        for (const link of links) {
          kinds.add(link.argument.kind);
          const wording = `${sentencesOf(link, english.proof)}`;
          if (compared.has(wording)) continue;
          compared.add(wording);
          const told = TEXTS.map((text) => figuresIn(`${sentencesOf(link, text)}`));
          // Some languages spell a one out.
          for (const figures of told) figures.delete("1");
          expect(told).toEqual(TEXTS.map(() => told[0]));
        }
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(["suppose", "broken", "overlap", "sum"]));
  }, 60_000);

  test.each(LESSON_IDS.filter((lesson) => exampleOf(lesson).steps.length > 0))(
    "in the lesson %s",
    (lesson) => {
      const { puzzle, steps } = exampleOf(lesson);
      const visible = withFlagsFound(puzzle);
      const links = walkThrough(steps, visible);
      const { mines, safe } = steps.at(-1);
      const goal = safe[0] ?? mines[0];
      expect(faultsInTelling(visible, () => false, asShown(links), goal, !safe[0])).toEqual([]);
      expect(links.map(({ argument }) => argument.kind)).not.toContain("hard");
    },
  );

  test("where a step is told by its cases", () => {
    const {
      puzzle,
      steps: [step],
    } = exampleOf("corners");
    const known = Knowledge.of(puzzle);
    const shown = asShown(byCases(known, step, step));
    expect(shown[0].sentences[0]).toMatch(/^This step is hard: it takes 3 numbers at once/);
    expect(faultsInTelling(puzzle, () => false, shown, step.safe[0], false)).toEqual([]);
  });

  test("the checker refuses any figure that is changed, and any sentence that is left out", () => {
    const { analysis, bare } = counting;
    const { shown } = tellHint(bare, analysis);
    const goal = [analysis.move.row, analysis.move.column];
    const faultsWith = (nth, sentence) =>
      faultsInTelling(
        bare,
        () => false,
        shown.with(nth, { ...shown[nth], sentences: [sentence] }),
        goal,
        false,
      );
    const changes = shown.flatMap(({ sentences }, nth) => {
      const text = sentences.join(" ");
      return Array.from(text.matchAll(/\d+/g), ({ 0: figure, index }) => [
        nth,
        text.slice(0, index) + (+figure + 1) + text.slice(index + figure.length),
      ]);
    });
    expect(changes.length).toBeGreaterThan(8);
    for (const [nth, sentence] of changes)
      expect(faultsWith(nth, sentence), sentence).not.toEqual([]);
    expect(faultsWith(shown.length - 1, "So the ticked cell is safe.")).not.toEqual([]);
  });
});

describe("a wrong flag", () => {
  const game = new Game(["*..*.*..", "........", "........", "........"]);
  game.open(3, 5);
  const flagged = (...columns) => withFlags(game.visible, (_, column) => columns.includes(column));

  test("is proved wrong, and the terminal says so first", () => {
    const visible = flagged(2);
    const analysis = analysePosition(visible);
    const { flag, steps } = wrongFlagIn(visible);
    expect(flag).toEqual([0, 2]);
    expect(tell(visible, analysis.probabilities, steps, flag).faults).toEqual([]);
    expect(describeHint(analysis, visible, "en")).toMatch(/^The flag at \(3, 1\) is wrong\.\n/);
  });

  test("is not one that is right, or only unproved", () => {
    expect(wrongFlagIn(flagged(0, 3))).toBeNull();
    expect(wrongFlagIn({ mines: 1, board: ["FC", "C1"] })).toBeNull();
    expect(crowdedNumberIn({ mines: 1, board: ["FC", "C1"] })).toBeNull();
  });

  test("is known to be among too many round one number", () => {
    expect(crowdedNumberIn({ mines: 1, board: ["FF", "C1"] })).toEqual({ place: [1, 1], value: 1 });
  });
});
