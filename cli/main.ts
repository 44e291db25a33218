#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../package.json";
import { analyzeCommand } from "./analyze/command";
import { arenaCommand } from "./arena/command";
import { backupCommand } from "./backup/command";
import { botCommand } from "./bot/command";
import { duelCommand } from "./duel/command";
import { codeOf, Failure } from "./failure";
import { playCommand } from "./play/command";
import { reviewCommand } from "./review/command";
import { serveCommand } from "./serve/command";
import { plain } from "./terminal/plain";

/** An error repeats what was typed, which may have been pasted from anywhere. */
const plainLines = (text: string) => text.split("\n").map(plain).join("\n");

const program = new Command("edgesweeper")
  .description(description)
  .version(version)
  .configureOutput({ outputError: (text, write) => write(plainLines(text)) })
  .showHelpAfterError("(--help shows how to use it)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

for (const command of [
  serveCommand,
  backupCommand,
  playCommand,
  duelCommand,
  botCommand,
  arenaCommand,
  analyzeCommand,
  reviewCommand,
]) {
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
  console.error(`error: ${plainLines(error.message)}`);
  process.exitCode = error.exitCode;
}
