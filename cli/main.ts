#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../package.json";
import { Failure } from "./failure";
import { serveCommand } from "./serve/command";

const program = new Command("edgesweeper")
  .description(description)
  .version(version)
  .addCommand(serveCommand);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`edgesweeper: ${error.message}`);
  process.exitCode = 1;
}
