import type { Party, PartyPlayer } from "../../../core/contract/types";

const ID = "Vd5rJ0aQm8XcT2hLw";

const LOBBY: Party = {
  id: ID,
  url: `https://edgesweeper.example/p/${ID}`,
  status: "lobby",
  round: 0,
  rounds: 3,
  mode: "race",
  height: 9,
  width: 9,
  mines: 10,
  noGuess: true,
  grade: null,
  roundSeconds: 120,
  now: "2027-01-01T12:00:00.000Z",
  startsAt: null,
  endsAt: null,
  team: null,
  final: null,
  host: null,
  watchers: 0,
  groupId: null,
  you: { player: null, isHost: true },
  gameId: null,
  players: [],
};

const KNIGHT: PartyPlayer = {
  player: 1,
  name: "Knight",
  points: 0,
  rank: 1,
  present: true,
  inRound: false,
  progress: 0,
  opened: 0,
  hits: 0,
  place: null,
  timeMs: null,
  gained: 0,
  frozenMs: 0,
  gameId: null,
  board: null,
};

const PLANNED: Party = { ...LOBBY, rounds: 5, players: [KNIGHT] };
const COUNTDOWN: Party = {
  ...PLANNED,
  status: "countdown",
  round: 1,
  startsAt: "2027-01-01T12:00:04.000Z",
  endsAt: "2027-01-01T12:02:04.000Z",
  players: [{ ...KNIGHT, inRound: true }],
};
const RESULTS: Party = {
  ...COUNTDOWN,
  status: "results",
  startsAt: COUNTDOWN.now,
  endsAt: COUNTDOWN.now,
  players: [{ ...KNIGHT, inRound: true, gameId: "b3YkP7uEs1NfG9zRo" }],
};

export const PARTY_EXAMPLES = {
  createParty: { body: { level: "beginner" }, answer: { ...LOBBY, key: "Gq7sL2xWb9TnC4eVy0HdKu" } },
  joinParty: { body: { name: "Knight" }, answer: { player: 1, key: "Mw1cR6jZf3PaX8tBn5YoEi" } },
  planParty: { body: { rounds: 5 }, answer: PLANNED },
  startRound: { body: { mode: "race" }, answer: COUNTDOWN },
  readParty: { answer: { ...COUNTDOWN, you: null } },
  endRound: { body: {}, answer: RESULTS },
  removePlayer: { body: { player: 1 }, answer: { ...RESULTS, players: [] } },
};
