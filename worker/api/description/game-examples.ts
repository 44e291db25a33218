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
  firstOpen: "unprotected",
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
const CREDENTIALS = { key: KEY, playUrl: `${READY.url}#${KEY}` };

const PLAYED = {
  version: 1,
  action: "open",
  row: 0,
  column: 0,
  atMs: 0,
  player: null,
  mover: 0,
} as const;
const MOVES: MovePage = {
  moves: [
    {
      ...PLAYED,
      cells: [
        [0, 0, "0"],
        [0, 1, "0"],
        [1, 0, "0"],
        [1, 1, "0"],
        [0, 2, "1"],
        [1, 2, "2"],
        [2, 0, "0"],
        [2, 1, "0"],
        [2, 2, "1"],
      ],
    },
  ],
  next: null,
};
const CLICK = { ...PLAYED, button: "left", wasted: false };

const RACE: Race = {
  id: RACE_ID,
  url: `${SITE}/r/${RACE_ID}`,
  height: 3,
  width: 4,
  mines: 2,
  noGuess: false,
  closesAt: "2027-01-01T12:00:00.000Z",
  closed: false,
  ranked: true,
  targetMs: null,
  entries: 0,
  practiceEntries: 0,
  standings: [],
  next: null,
  own: null,
  sitePlayers: 0,
};
const STANDING = {
  rank: null,
  entry: 1,
  name: "Knight",
  status: "expired",
  elapsedMs: 5100,
  assisted: false,
  practice: false,
  gameId: ID,
};

export const GAME_EXAMPLES = {
  createGame: { body: FIXED_BOARD, answer: { ...READY, ...CREDENTIALS } },
  readGame: { answer: READY },
  playMoves: { body: { action: "open", row: 0, column: 0 }, answer: OPENED },
  listMoves: { answer: MOVES },
  listClicks: { answer: { clicks: [CLICK], next: null } },
  readLayout: { answer: { ...FIXED_BOARD, mbf: "04 03 00 02 03 00 03 02" } },
  pauseGame: { body: { paused: true }, answer: { ...OPENED, elapsedMs: 4200, paused: true } },
  rematchGame: {
    body: {},
    answer: {
      ...READY,
      source: "random",
      firstOpen: "opening",
      id: NEXT_ID,
      url: `${SITE}/g/${NEXT_ID}`,
    },
  },
  createRace: {
    body: { ...FIXED_BOARD, start: { row: 0, column: 0 } },
    answer: { ...RACE, key: KEY },
  },
  readRace: { answer: RACE },
  enterRace: {
    body: { name: "Knight" },
    answer: { ...OPENED, source: "race", raceId: RACE_ID, ...CREDENTIALS, entry: 1 },
  },
  resignEntry: {
    body: {},
    answer: { ...OPENED, source: "race", status: "expired", raceId: RACE_ID },
  },
  closeRace: { body: {}, answer: { ...RACE, closed: true, entries: 1, standings: [STANDING] } },
};
