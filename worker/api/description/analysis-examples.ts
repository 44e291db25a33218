import type { Analysis, Review } from "../../../core/contract/types";

const ANALYSIS: Analysis = {
  exact: true,
  probabilities: [1, 0, 1].map((chance) => [null, null, null, chance]),
  move: { action: "open", row: 1, column: 3 },
  mineProbability: 0,
  reason: "single",
  because: [[2, 2]],
  steps: [
    {
      numbers: [
        [0, 2],
        [1, 2],
      ],
      usesTotal: false,
      mines: [[2, 3]],
      safe: [],
      pattern: "1-2-1",
    },
    { numbers: [[2, 2]], usesTotal: false, mines: [], safe: [[1, 3]], pattern: null },
  ],
};

const REVIEW: Review = {
  moves: [
    { version: 1, verdict: "first", mineProbability: null },
    { version: 2, verdict: "safe", mineProbability: 0 },
  ],
  zini: 2,
  waste: { flags: 0, chords: 0, opens: 0 },
};

export const ANALYSIS_EXAMPLES = {
  askForHint: { body: {}, answer: ANALYSIS },
  reviewGame: { answer: REVIEW },
  analysePosition: { body: { mines: 2, board: ["001C", "002C", "001C"] }, answer: ANALYSIS },
};
