// What it takes for the examples to run one after another, as /reference prints them.
import { FIXED_BOARD, WINNING_MOVE } from "./game-examples";

interface Step {
  /** The operation to call first, with the body to send. */
  operationId: string;
  body: unknown;
  why: string;
}

interface Directions {
  before?: Step[];
  /** The kind of room that the answer's id and key are for, where the path does not tell. */
  keeps?: string;
}

const WIN: Step = { operationId: "playMoves", body: WINNING_MOVE, why: "Finish the game first." };

/** By operation. Most need none. */
export const WALKTHROUGH: Record<string, Directions> = {
  readLayout: { before: [WIN] },
  askForHint: {
    before: [
      {
        operationId: "createGame",
        body: { ...FIXED_BOARD, moves: [{ row: 0, column: 0 }] },
        why: "A hint needs a game in play.",
      },
    ],
  },
  reviewGame: { before: [WIN] },
  enterRace: { keeps: "game" },
  rematchDuel: {
    before: [{ operationId: "actInDuel", body: { action: "resign" }, why: "End the duel first." }],
  },
};
