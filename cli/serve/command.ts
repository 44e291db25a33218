import { setTimeout as sleep } from "node:timers/promises";
import { Command, Option } from "commander";
import { Failure } from "../failure";
import { wholeNumber } from "../options";
import { networkLines, ownUrl } from "./addresses";
import { dataDirIn, type DataDirOption, dataDirOption } from "./data/option";
import { launch } from "./launch";
import { descriptorLimit } from "./runtime/descriptors";
import { adminKey, checkKeepDays, hostName, publicOrigin, switchedOn } from "./settings";

const SIGNAL_GRACE_MS = 200;
const ENOUGH_DESCRIPTORS = 8192;

interface Options extends DataDirOption {
  host: string;
  port: number;
  publicUrl?: string;
  trustProxy?: true;
  accessLog?: true;
}

function warnOfLowLimit(): void {
  const limit = descriptorLimit();
  if (limit >= ENOUGH_DESCRIPTORS) return;
  console.error(
    `warning: Only ${limit} files may be open, so a crowd will be turned away. ` +
      `Raise that to ${ENOUGH_DESCRIPTORS} or more, with ulimit -n or systemd's LimitNOFILE.`,
  );
}

async function serve(options: Options): Promise<void> {
  const { host, publicUrl } = options;
  const dataDir = dataDirIn(options);
  checkKeepDays();
  const { port, ended, stop } = await launch({
    host,
    port: options.port,
    dataDir,
    vars: { ADMIN_KEY: adminKey() ?? "", ...(publicUrl && { PUBLIC_URL: publicUrl }) },
    trustProxy: options.trustProxy ?? switchedOn("TRUST_PROXY"),
    accessLog: (options.accessLog ?? switchedOn("ACCESS_LOG")) ? console.log : undefined,
    log: console.error,
  });
  warnOfLowLimit();
  const lines = [
    `Edgesweeper is at ${ownUrl(host, port)}`,
    ...networkLines(host, port),
    ...(publicUrl ? [`Links lead to ${publicUrl}`] : []),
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
  .option("--host <address>", "0.0.0.0 lets others on the network in", hostName, "127.0.0.1")
  .addOption(dataDirOption())
  .addOption(
    new Option("--public-url <url>", "the origin of every link that the server writes")
      .env("PUBLIC_URL")
      .argParser(publicOrigin),
  )
  .option("--trust-proxy", "believe the X-Forwarded headers of one proxy (env: TRUST_PROXY=1)")
  .option("--access-log", "print a line for each request (env: ACCESS_LOG=1)")
  .action(serve);
