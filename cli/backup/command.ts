import { mkdirSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { Failure, messageOf } from "../failure";
import { checkInUse, dataDirIn, type DataDirOption, dataDirOption } from "../serve/data/option";
import { copyDataDir } from "./copy";

function backUp(dataDir: string, target: string): number {
  checkInUse(dataDir);
  mkdirSync(target, { recursive: true });
  if (readdirSync(target).length > 0) {
    throw new Failure(`${target} is not empty. A backup needs a new folder.`);
  }
  return copyDataDir(dataDir, target);
}

export const backupCommand = new Command("backup")
  .description("copy the games of a server, which may be running")
  .argument("<folder>", "a new or empty folder, which `serve --data-dir` can open")
  .addOption(dataDirOption())
  .action((folder: string, options: DataDirOption) => {
    const dataDir = dataDirIn(options);
    const target = resolve(folder);
    try {
      const rooms = backUp(dataDir, target);
      console.log(`Copied ${rooms} ${rooms === 1 ? "game" : "games"} to ${target}`);
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure(`The backup to ${target} failed: ${messageOf(error)}`);
    }
  });
