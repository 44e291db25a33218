import type { Analysis, Game, MovePage, Race, Review } from "../../contract/types";

const SITE = "https://edgesweeper.example";
const [ID, NEXT_ID, RACE_ID] = ["4kQ9xTz1LmB7sVd0e", "Hc62pWn8RfYu3aJ5o", "t7MgE0qZb4XyK1NiD"];
const KEY = "Zp3vN8cLw1HdQ6yTk0RbXs";

const READY: Game = {
  id: ID,
  url: `${SITE}/g/${ID}`,
  source: "random",
  height: 3,
  width: 4,
  mines: 2,
  firstOpen: "opening",
  spread: 8,
  noGuess: false,
  status: "ready",
  version: 0,
  minesLeft: 2,
  elapsedMs: 0,
  paused: false,
  assisted: false,
  board: ["CCCC", "CCCC", "CCCC"],
  score: null,
  rematchId: null,
  raceId: null,
};
const OPENED: Game = { ...READY, status: "playing", version: 1, board: ["001C", "002C", "001C"] };
const FLAGGED: Game = {
  ...OPENED,
  version: 2,
  minesLeft: 1,
  elapsedMs: 4200,
  board: ["001F", "002C", "001C"],
};
const CREDENTIALS = { key: KEY, playUrl: `${READY.url}#${KEY}` };

const MOVES: MovePage = {
  moves: [
    {
      version: 2,
      action: "flag",
      row: 0,
      column: 3,
      atMs: 4200,
      player: null,
      cells: [[0, 3, "F"]],
    },
  ],
  next: null,
};

const ANALYSIS: Analysis = {
  exact: true,
  probabilities: [1, 0, 1].map((chance) => [null, null, null, chance]),
  move: { action: "open", row: 1, column: 3 },
  mineProbability: 0,
  reason: "single",
  because: [[0, 2]],
};

const REVIEW: Review = {
  moves: [
    { version: 1, verdict: "first", mineProbability: null },
    { version: 3, verdict: "safe", mineProbability: 0 },
  ],
};

const RACE: Race = {
  id: RACE_ID,
  url: `${SITE}/r/${RACE_ID}`,
  height: 3,
  width: 4,
  mines: 2,
  noGuess: true,
  closesAt: "2027-01-01T12:00:00.000Z",
  closed: false,
  targetMs: null,
  entries: 0,
  standings: [],
  next: null,
};
const STANDING = {
  rank: 1,
  entry: 1,
  name: "Knight",
  status: "won",
  elapsedMs: 5100,
  assisted: false,
  gameId: null,
};

const SIZE = { height: 3, width: 4, mines: 2 };

export const GAME_EXAMPLES = {
  createGame: { body: SIZE, answer: { ...READY, ...CREDENTIALS } },
  readGame: { answer: FLAGGED },
  playMoves: { body: { action: "open", row: 0, column: 0 }, answer: OPENED },
  listMoves: { answer: MOVES },
  readLayout: { answer: { layout: ["...*", "....", "...*"], mbf: "04 03 00 02 03 00 03 02" } },
  pauseGame: { body: { paused: true }, answer: { ...FLAGGED, paused: true } },
  rematchGame: { body: {}, answer: { ...READY, id: NEXT_ID, url: `${SITE}/g/${NEXT_ID}` } },
  askForHint: { body: {}, answer: ANALYSIS },
  reviewGame: { answer: REVIEW },
  analysePosition: { body: { mines: 2, board: OPENED.board }, answer: ANALYSIS },
  createRace: { body: SIZE, answer: RACE },
  readRace: { answer: { ...RACE, entries: 1, standings: [STANDING] } },
  enterRace: {
    body: { name: "Knight" },
    answer: { ...OPENED, source: "race", noGuess: true, raceId: RACE_ID, ...CREDENTIALS, entry: 1 },
  },
};
