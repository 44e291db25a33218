import { accessSync, constants, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeRawvf } from "../../core/formats/replays/write-rawvf";
import { seedOfGame } from "../bot/seeds";
import { Failure, messageOf } from "../failure";
import type { Outcome, Plan, Round } from "./orders";

/** Boards whose replays are kept where no folder was named for them. */
const UNASKED_BOARDS = 20;

export interface Difference {
  game: number;
  seed: string;
  statuses: Outcome["status"][];
  /** A file for each bot. */
  replays: string[] | null;
}

/** The boards that some bots won and others did not, with their replays. */
export class Differences {
  readonly boards: Difference[] = [];
  readonly #plan: Plan;
  readonly #mostBoards: number;
  #folder: string | undefined;

  constructor(plan: Plan, folder: string | undefined) {
    this.#plan = plan;
    this.#folder = folder;
    this.#mostBoards = folder === undefined ? UNASKED_BOARDS : Infinity;
    if (folder === undefined) return;
    // Found out now, and not an hour into the run.
    writing(() => {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
    });
  }

  add({ game, outcomes, records }: Round): void {
    if (!records) return;
    const { seed, bots } = this.#plan;
    const statuses = outcomes.map(({ status }) => status);
    const save = () =>
      records.map((record, bot) => {
        this.#folder ??= mkdtempSync(join(tmpdir(), "edgesweeper-arena-"));
        const path = join(this.#folder, `game-${game}-bot-${bot + 1}-${statuses[bot]}.rawvf`);
        writeFileSync(path, writeRawvf(record, bots[bot]));
        return path;
      });
    const replays = this.boards.length < this.#mostBoards ? writing(save) : null;
    this.boards.push({ game, seed: seedOfGame(seed, game), statuses, replays });
  }
}

function writing<Value>(write: () => Value): Value {
  try {
    return write();
  } catch (error) {
    throw new Failure(`The replays cannot be written: ${messageOf(error)}.`);
  }
}
