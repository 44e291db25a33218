import { Command } from "commander";
import { Failure, messageOf } from "../failure";
import { checkInUse, dataDirIn, type DataDirOption, dataDirOption } from "../serve/data/option";
import { type Survey, survey } from "./survey";

const figure = (value: number, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

const size = (bytes: number) =>
  bytes >= 1e9 ? `${figure(bytes / 1e9, 1)} GB` : `${figure(bytes / 1e6, 1)} MB`;

function textOf({ dataDir, kinds, bytes, freeBytes }: Survey): string {
  const rows = Object.entries(kinds).map(
    ([name, kind]) =>
      `${name.padEnd(10)}${figure(kind.count).padStart(10)}${size(kind.bytes).padStart(12)}`,
  );
  return [
    ...rows,
    "",
    `${dataDir} takes ${size(bytes)}, and its disk has ${size(freeBytes)} free.`,
  ].join("\n");
}

export const statusCommand = new Command("status")
  .description("count what a server keeps, which may be running")
  .addOption(dataDirOption())
  .option("--json", "print it as JSON")
  .action((options: DataDirOption & { json?: true }) => {
    const dataDir = dataDirIn(options);
    try {
      checkInUse(dataDir);
      const found = survey(dataDir);
      console.log(options.json ? JSON.stringify(found, null, 2) : textOf(found));
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new Failure(`${dataDir} cannot be read: ${messageOf(error)}`);
    }
  });
