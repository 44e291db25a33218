// What `bot` and `arena` share: both play a series of games.
import progress from "cli-progress";
import { Option } from "commander";
import { seconds, wholeNumber } from "../options";

export const MOST_GAMES = 1_000_000;

export const gamesOption = () =>
  new Option("--games <number>", "how many games to play").argParser(wholeNumber(1, MOST_GAMES));

export const seedOption = () =>
  new Option("--seed <text>", "game N, from 1, is played on the seed SEED-N");

const LONGEST_TURN_SECONDS = 3600;

export const timeoutOption = () =>
  new Option("--timeout <seconds>", "how long a bot's turn may take")
    .argParser(seconds(0.001, LONGEST_TURN_SECONDS))
    .default(5);

export const progressBar = (counts: string) =>
  new progress.SingleBar(
    { format: `{bar} ${counts}, {eta_formatted} left`, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
