#!/usr/bin/env node
import { Command } from "commander";
import { withoutPassword } from "../library/server";
import { description, version } from "../package.json";
import { codeOf, Failure } from "./failure";
import { plain } from "./terminal/plain";

const COMMANDS = new Map<string | undefined, () => Promise<Command>>([
  ["serve", async () => (await import("./serve/command")).serveCommand],
  ["backup", async () => (await import("./backup/command")).backupCommand],
  ["status", async () => (await import("./status/command")).statusCommand],
  ["remove", async () => (await import("./remove/command")).removeCommand],
  ["check", async () => (await import("./check/command")).checkCommand],
  ["play", async () => (await import("./play/command")).playCommand],
  ["duel", async () => (await import("./duel/command")).duelCommand],
  ["bot", async () => (await import("./bot/command")).botCommand],
  ["arena", async () => (await import("./arena/command")).arenaCommand],
  ["analyze", async () => (await import("./analyze/command")).analyzeCommand],
  ["review", async () => (await import("./review/command")).reviewCommand],
]);

/** An error repeats what was typed, which may have been pasted from anywhere. */
const plainLines = (text: string) => text.split("\n").map(plain).join("\n");

const program = new Command("edgesweeper")
  .description(description)
  .version(version)
  .configureOutput({ outputError: (text, write) => write(plainLines(withoutPassword(text))) })
  .showHelpAfterError("(--help shows how to use it)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

// Only the one that is named is loaded: the server's runtime takes longer than most commands do.
const named = process.argv[2]?.replace("analyse", "analyze");
const wanted = COMMANDS.has(named) ? [COMMANDS.get(named)!] : [...COMMANDS.values()];
for (const load of wanted) program.addCommand((await load()).copyInheritedSettings(program));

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
