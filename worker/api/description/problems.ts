import { PROBLEMS, type ProblemCode } from "../../../core/contract/codes";
import type { Refusal } from "../../../core/contract/result";
import type { Operation } from "../operation";

const DETAILS: Record<ProblemCode, string> = {
  invalid_request: "height must be a whole number from 1 to 100, not 101.",
  missing_key:
    "This needs the key, which follows # in the play link. Send it as Authorization: Bearer KEY.",
  wrong_key: "That key does not belong to this id.",
  not_found: "There is no game with this id. It may have been deleted, or have expired.",
  method_not_allowed: "This route takes GET, DELETE, not PUT.",
  game_over: "The game is over: its status is lost.",
  game_not_over: "This game's mines stay secret until it has ended.",
  stale_version: "version 3 is not the current one, 5. Read the duel again.",
  not_your_turn: "Fighter 0 is to act, and you are fighter 1.",
  cooling_down: "This skill is cooling down: waitTurns is 2.",
  not_enough_mana: "This skill costs 6 mana, and you have 2.",
  cannot_dig: "That cell is already dug. Dig a covered one.",
  race_closed: "The race has closed, and takes no more entries.",
  race_entry: "An entry in a race cannot be paused, deleted, rematched or made into a race.",
  frozen: "You hit a mine, and are frozen for 2400 ms more.",
  round_under_way: "A round is under way. End it, or wait for its end.",
  limit_reached: "A game stores at most 50000 moves.",
  too_large: "A batch holds at most 1000 moves, not 1001.",
  no_guess_impossible:
    "No no-guess board of height 2 and width 2 with 2 mines was found from this cell. Try fewer mines.",
  impossible_position: "No layout with mines 1 fits the numbers of this board.",
  rate_limited: "Your address has used up its creations for this minute.",
  internal_error: "Something went wrong on the server, and was logged.",
  unavailable:
    "The server is overloaded, out of its daily allowance or unable to store this. Try again shortly.",
};

/** An example of each problem. */
export const PROBLEM_DETAILS = Object.entries(DETAILS).map(
  ([code, detail]) => ({ code, detail }) as Refusal,
);

function codesOf({
  noun,
  key,
  body,
  query,
  status,
  allowance,
  problems = [],
}: Operation): ProblemCode[] {
  const when = (condition: unknown, ...codes: ProblemCode[]) => (condition ? codes : []);
  return [
    ...when(body || query || status, "invalid_request"),
    ...when(key === "required" || (key && noun === "game"), "missing_key", "wrong_key"),
    ...when(noun, "not_found"),
    ...problems,
    ...when(body, "too_large"),
    ...when(allowance, "rate_limited"),
    "internal_error",
    "unavailable",
  ];
}

/** An operation's refusals by HTTP status, each with the examples of its codes. */
export function problemResponses(operation: Operation) {
  const codes = codesOf(operation);
  const responses = [...new Set(codes.map((code) => PROBLEMS[code].status))].map((status) => {
    const own = codes.filter((code) => PROBLEMS[code].status === status);
    const examples = Object.fromEntries(
      own.map((code) => [code, { $ref: `#/components/examples/${code}` }]),
    );
    const content = {
      "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" }, examples },
    };
    return [status, { description: own.join(", "), content }] as const;
  });
  return Object.fromEntries(responses);
}
