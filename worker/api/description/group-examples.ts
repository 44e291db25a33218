import type { Group } from "../../../core/contract/types";

const ID = "Hn4tB8wKe2RqZ6yMc";
const URL = `https://edgesweeper.example/group/${ID}`;
const INVITE = "Tb7mQ1xVd5KsW9gLp3ZrAe";

const EMPTY: Group = {
  id: ID,
  url: URL,
  name: "Family",
  inviteUrl: `${URL}#${INVITE}`,
  you: { member: null, isOwner: true },
  members: [],
  day: {
    date: "2027-01-01",
    boards: [
      { level: "pocket", raceId: "pocket-2027-01-01", closed: false, results: [] },
      { level: "intermediate", raceId: "daily-2027-01-01", closed: false, results: [] },
    ],
  },
  week: { from: "2026-12-28", to: "2027-01-03", settled: false, standings: [] },
  winners: [],
  parties: [],
  podiums: [],
};

const KNIGHT: Group["members"][number] = {
  member: 1,
  name: "Knight",
  isOwner: true,
  bestMs: { pocket: null, intermediate: null },
  partyWins: 0,
  partyPoints: 0,
};

export const GROUP_EXAMPLES = {
  createGroup: {
    body: { name: "Family" },
    answer: { ...EMPTY, key: "Yc2nF6hUa8JwD4kSx0PvGt", invite: INVITE },
  },
  joinGroup: { body: { name: "Knight" }, answer: { member: 1, key: "Ro5eN9bXi3LyC7qHu1MfWz" } },
  readGroup: { answer: { ...EMPTY, members: [KNIGHT] } },
};
