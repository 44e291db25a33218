/** Every problem code, with its HTTP status, and its title where that is not the code in words. */
export const PROBLEMS = {
  invalid_request: { status: 400 },
  missing_key: { status: 401 },
  wrong_key: { status: 403 },
  not_found: { status: 404 },
  method_not_allowed: { status: 405 },
  game_over: { status: 409 },
  game_not_over: { status: 409 },
  stale_version: { status: 409 },
  not_your_turn: { status: 409 },
  cooling_down: { status: 409 },
  not_enough_mana: { status: 409 },
  cannot_dig: { status: 409 },
  race_closed: { status: 409 },
  race_entry: { status: 409, title: "Not possible in a race" },
  frozen: { status: 409 },
  round_under_way: { status: 409 },
  limit_reached: { status: 409 },
  too_large: { status: 413 },
  no_guess_impossible: { status: 422, title: "No no-guess board found" },
  impossible_position: { status: 422 },
  rate_limited: { status: 429, title: "Too many requests" },
  internal_error: { status: 500 },
  unavailable: { status: 503 },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;
