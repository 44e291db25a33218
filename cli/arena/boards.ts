import { seedOfGame } from "../bot/seeds";
import { differs, type Outcome, type Round } from "./orders";
import type { ReplayFolder } from "./replays";

/** Where no folder was named, so many boards with a loss are kept, and so many others. */
const UNASKED_BOARDS = 20;

export interface Board {
  game: number;
  seed: string;
  statuses: Outcome["status"][];
  /** A file for each bot. */
  replays: string[] | null;
}

/** The others were set apart by forfeits alone, which must not crowd these out. */
export const hasLoss = ({ statuses }: Board): boolean => statuses.includes("lost");

/** The boards that are worth a second look, with their replays. */
export class Boards {
  readonly all: Board[] = [];
  /** Those that some bots won and others did not. */
  readonly differed: Board[] = [];
  readonly #counts = { lost: 0, other: 0 };

  constructor(
    private readonly seed: string,
    private readonly folder: ReplayFolder,
  ) {}

  add(round: Round): void {
    const { game, outcomes, records } = round;
    if (!records) return;
    const statuses = outcomes.map(({ status }) => status);
    const board: Board = { game, seed: seedOfGame(this.seed, game), statuses, replays: null };
    const count = ++this.#counts[hasLoss(board) ? "lost" : "other"];
    if (this.folder.asked !== undefined || count <= UNASKED_BOARDS)
      board.replays = this.folder.save(round, records);
    this.all.push(board);
    if (differs(outcomes)) this.differed.push(board);
  }
}
