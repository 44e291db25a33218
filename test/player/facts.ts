export const BEGINNER = { height: 9, width: 9, mines: 10, spread: 8 };

export const game = (id, status, more = {}) => ({
  type: "played",
  id,
  at: 0,
  kind: "game",
  part: "alone",
  size: BEGINNER,
  status,
  ...more,
});

export const won = (id, elapsedMs, solvedThreeBV = 1, clicks = 1, more = {}) =>
  game(id, "won", { elapsedMs, solvedThreeBV, clicks: [clicks, 0, 0], ...more });

export const daily = (day, more = {}) =>
  game(`entry${day}`, "won", { kind: "race", contestId: `daily-${day}`, ...more });

export const factsOf = (...facts) => new Map(facts.map((fact) => [fact.id, fact]));
