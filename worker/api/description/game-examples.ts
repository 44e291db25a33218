import type { Game, MovePage, Race } from "../../../core/contract/types";

const SITE = "https://edgesweeper.example";
const [ID, NEXT_ID, RACE_ID] = ["4kQ9xTz1LmB7sVd0e", "Hc62pWn8RfYu3aJ5o", "t7MgE0qZb4XyK1NiD"];
const KEY = "Zp3vN8cLw1HdQ6yTk0RbXs";

/** On a random board this small, the first move would often win. */
export const FIXED_BOARD = { layout: ["...*", "....", "...*"] };
export const WINNING_MOVE = { action: "open", row: 1, column: 3 };

const READY: Game = {
  id: ID,
  url: `${SITE}/g/${ID}`,
  source: "layout",
  height: 3,
  width: 4,
  mines: 2,
  firstOpen: "opening",
  spread: 8,
  noGuess: false,
  grade: null,
  lives: 1,
  status: "ready",
  version: 0,
  minesLeft: 2,
  livesLeft: 1,
  elapsedMs: 0,
  frozenMs: 0,
  paused: false,
  assisted: false,
  minesInPage: false,
  board: ["CCCC", "CCCC", "CCCC"],
  score: null,
  rematchId: null,
  raceId: null,
  partyId: null,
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
      mover: 0,
      cells: [[0, 3, "F"]],
    },
  ],
  next: null,
};

const CLICK = {
  version: 2,
  action: "flag",
  button: "right",
  row: 0,
  column: 3,
  atMs: 4200,
  player: null,
  mover: 0,
  wasted: false,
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
  ranked: true,
  targetMs: null,
  entries: 0,
  practiceEntries: 0,
  standings: [],
  next: null,
  own: null,
};
const STANDING = {
  rank: 1,
  entry: 1,
  name: "Knight",
  status: "won",
  elapsedMs: 5100,
  assisted: false,
  practice: false,
  gameId: null,
};

export const GAME_EXAMPLES = {
  createGame: { body: FIXED_BOARD, answer: { ...READY, ...CREDENTIALS } },
  readGame: { answer: FLAGGED },
  playMoves: { body: { action: "open", row: 0, column: 0 }, answer: OPENED },
  listMoves: { answer: MOVES },
  listClicks: { answer: { clicks: [CLICK], next: null } },
  readLayout: { answer: { ...FIXED_BOARD, mbf: "04 03 00 02 03 00 03 02" } },
  pauseGame: { body: { paused: true }, answer: { ...FLAGGED, paused: true } },
  rematchGame: {
    body: {},
    answer: { ...READY, source: "random", id: NEXT_ID, url: `${SITE}/g/${NEXT_ID}` },
  },
  createRace: {
    body: { ...FIXED_BOARD, start: { row: 0, column: 0 } },
    answer: { ...RACE, key: KEY },
  },
  readRace: { answer: { ...RACE, entries: 1, standings: [STANDING] } },
  enterRace: {
    body: { name: "Knight" },
    answer: { ...OPENED, source: "race", noGuess: true, raceId: RACE_ID, ...CREDENTIALS, entry: 1 },
  },
  resignEntry: {
    body: {},
    answer: { ...OPENED, source: "race", status: "expired", raceId: RACE_ID },
  },
  closeRace: { body: {}, answer: { ...RACE, closed: true } },
};
