#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../package.json";
import { analyzeCommand } from "./analyze/command";
import { botCommand } from "./bot/command";
import { duelCommand } from "./duel/command";
import { codeOf, Failure } from "./failure";
import { playCommand } from "./play/command";
import { serveCommand } from "./serve/command";

const program = new Command("edgesweeper")
  .description(description)
  .version(version)
  .showHelpAfterError("(--help shows how to use it)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

for (const command of [serveCommand, playCommand, duelCommand, botCommand, analyzeCommand]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader that has had enough, such as `head`, is no fault.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = error.exitCode;
}
