import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command, Option } from "commander";
import envPaths from "env-paths";
import { Failure } from "../failure";
import { wholeNumber } from "../options";
import { networkLines, ownHost, ownUrl } from "./addresses";
import { occupyDataDir, prepareDataDir } from "./data-dir";
import { launch } from "./launch";

const SIGNAL_GRACE_MS = 200;
const USUAL_DATA_DIR = envPaths("edgesweeper", { suffix: "" }).data;

async function serve(options: { host: string; port: number; dataDir: string }): Promise<void> {
  const { host } = options;
  const dataDir = resolve(options.dataDir || USUAL_DATA_DIR);
  await prepareDataDir(dataDir);
  const { port, ended, stop } = await launch({ ...options, dataDir, log: console.error });
  await occupyDataDir(dataDir, ownHost(host), port);
  const lines = [
    `Edgesweeper is at ${ownUrl(host, port)}`,
    ...networkLines(host, port),
    `Games are kept in ${dataDir}`,
  ];
  console.log(lines.join("\n"));

  // Without workerd this process would only look alive to whatever supervises it.
  await ended;
  // Ctrl-C reaches workerd too, and is no failure: let it be handled first.
  await sleep(SIGNAL_GRACE_MS);
  await stop();
  throw new Failure(
    "The runtime stopped unexpectedly. The games are kept; start the server again.",
  );
}

export const serveCommand = new Command("serve")
  .description("run the site and the API on this machine")
  .addOption(
    new Option("--port <number>", "the port; 0 takes a free one")
      .env("PORT")
      .default(8787)
      .argParser(wholeNumber(0, 65_535)),
  )
  .option("--host <address>", "0.0.0.0 lets others on the network in", "127.0.0.1")
  .addOption(
    new Option("--data-dir <folder>", "where games are kept")
      .env("DATA_DIR")
      .default(USUAL_DATA_DIR),
  )
  .action(serve);
