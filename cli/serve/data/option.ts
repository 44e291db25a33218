import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Option } from "commander";
import { Failure, Misuse } from "../../failure";
import { kindsIn } from "./workerd-files";

/** The package asks for the home folder as it loads, and throws for a user who has none. */
const USUAL_DATA_DIR = await import("env-paths").then(
  ({ default: envPaths }) => envPaths("edgesweeper", { suffix: "" }).data,
  () => undefined,
);

const NAME_IT = "with --data-dir or DATA_DIR";

export interface DataDirOption {
  dataDir?: string;
}

export const dataDirOption = () =>
  new Option("--data-dir <folder>", "where games are kept").env("DATA_DIR").default(USUAL_DATA_DIR);

export function dataDirIn({ dataDir }: DataDirOption): string {
  const folder = dataDir || USUAL_DATA_DIR;
  if (folder) return resolve(folder);
  throw new Misuse(`This user has no home folder. Say where games are kept, ${NAME_IT}.`);
}

export function checkInUse(dataDir: string): void {
  if (existsSync(dataDir) && kindsIn(dataDir).length > 0) return;
  throw new Failure(`No server keeps games in ${dataDir}. Name its folder ${NAME_IT}.`);
}
