import { Command } from "commander";
import { valueOf } from "../../library/error";
import { readServer } from "../../library/server";
import { Failure, messageOf } from "../failure";
import { serverAddress } from "../options";
import { plain } from "../terminal/plain";
import { health, STEPS } from "./steps";
import { Finding, READ_THE_LOG, Trial } from "./trial";

const INTERRUPTED = 130;

const say = (verdict: string, name: string, text: string) =>
  console.log(`${verdict.padEnd(8)}${name.padEnd(10)}${plain(text)}`);

async function check(address: string): Promise<void> {
  const interruption = new AbortController();
  // The first Ctrl-C still cleans up.
  process.once("SIGINT", () => interruption.abort());
  const trial = new Trial(valueOf(readServer(address)), interruption.signal);
  const failed: string[] = [];

  async function run(name: string, step: (trial: Trial) => Promise<string>): Promise<void> {
    try {
      say("ok", name, await step(trial));
    } catch (error) {
      if (error === interruption.signal.reason) return;
      failed.push(name);
      say("FAILED", name, messageOf(error));
      say("", "", error instanceof Finding ? error.advice : READ_THE_LOG);
    }
  }

  await run("health", health);
  if (failed.length > 0)
    throw new Failure(`Nothing more could be checked at ${trial.server.origin}.`);
  for (const [name, step] of Object.entries(STEPS)) await run(name, step);
  await run("clean-up", () => trial.cleanUp());
  if (interruption.signal.aborted) process.exit(INTERRUPTED);
  if (failed.length > 0) throw new Failure(`These failed: ${failed.join(", ")}.`);
  console.log(`${trial.server.origin} works.`);
}

export const checkCommand = new Command("check")
  .description("prove a deployment: play a game, a socket, a race and a party, and delete them")
  .argument("<url>", "the server, such as https://mines.example", serverAddress)
  .action(check);
