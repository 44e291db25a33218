import { accessSync, constants, mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PlayRecord } from "../../core/formats/replays/replay";
import { writeRawvf } from "../../core/formats/replays/write-rawvf";
import { Failure, messageOf } from "../failure";
import type { Bot, Round } from "./orders";

const REPLAY_NAME = /^game-\d+-bot-.*\.rawvf$/;

/** Writes one run's replays, to a folder that holds no other run's. */
export class ReplayFolder {
  #path: string | undefined;

  constructor(
    private readonly bots: readonly Bot[],
    readonly asked: string | undefined,
  ) {
    if (asked === undefined) return;
    // Found out now, and not an hour into the run.
    writing(() => {
      mkdirSync(asked, { recursive: true });
      accessSync(asked, constants.W_OK);
    });
  }

  /** Gives a file for each bot. */
  save({ game, outcomes }: Round, records: readonly PlayRecord[]): string[] {
    return writing(() => {
      const folder = (this.#path ??= unusedFolder(this.asked));
      return this.bots.map((bot, at) => {
        const words = ["game", game, "bot", at + 1, ...nameInFile(bot), outcomes[at]!.status];
        const path = join(folder, `${words.join("-")}.rawvf`);
        writeFileSync(path, writeRawvf(records[at]!, bot.name), { flag: "wx" });
        return path;
      });
    });
  }
}

const nameInFile = ({ name, command }: Bot): string[] =>
  name === command ? [] : (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);

function unusedFolder(asked: string | undefined): string {
  if (asked === undefined) return mkdtempSync(join(tmpdir(), "edgesweeper-arena-"));
  if (!readdirSync(asked).some((name) => REPLAY_NAME.test(name))) return asked;
  for (let run = 2; ; run++) {
    const path = join(asked, `run-${run}`);
    // It gives nothing for a folder that was there.
    if (mkdirSync(path, { recursive: true })) return path;
  }
}

function writing<Value>(write: () => Value): Value {
  try {
    return write();
  } catch (error) {
    throw new Failure(`The replays cannot be written: ${messageOf(error)}.`);
  }
}
