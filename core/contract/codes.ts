/** Every problem code, with its HTTP status and title. */
export const PROBLEMS = {
  invalid_request: { status: 400, title: "Invalid request" },
  missing_key: { status: 401, title: "Missing key" },
  wrong_key: { status: 403, title: "Wrong key" },
  not_found: { status: 404, title: "Not found" },
  method_not_allowed: { status: 405, title: "Method not allowed" },
  game_over: { status: 409, title: "Game over" },
  game_not_over: { status: 409, title: "Game not over" },
  stale_version: { status: 409, title: "Stale version" },
  not_your_turn: { status: 409, title: "Not your turn" },
  cooling_down: { status: 409, title: "Cooling down" },
  not_enough_mana: { status: 409, title: "Not enough mana" },
  cannot_dig: { status: 409, title: "Cannot dig" },
  race_closed: { status: 409, title: "Race closed" },
  race_entry: { status: 409, title: "Not possible in a race" },
  frozen: { status: 409, title: "Frozen" },
  round_under_way: { status: 409, title: "Round under way" },
  limit_reached: { status: 409, title: "Limit reached" },
  too_large: { status: 413, title: "Too large" },
  no_guess_impossible: { status: 422, title: "No no-guess board found" },
  impossible_position: { status: 422, title: "Impossible position" },
  rate_limited: { status: 429, title: "Too many requests" },
  internal_error: { status: 500, title: "Internal error" },
  unavailable: { status: 503, title: "Unavailable" },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;
