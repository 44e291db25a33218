// What `bot` and `arena` share: both play a series of games.
import progress from "cli-progress";
import { Option } from "commander";
import { FIRST_OPEN_RULES } from "../../core/contract/words";
import { choice, wholeNumber } from "../options";

export const gamesOption = () =>
  new Option("--games <number>", "how many games to play").argParser(wholeNumber(1, 1_000_000));

export const seedOption = () =>
  new Option("--seed <text>", "game N, from 1, is played on the seed SEED-N");

export const firstOpenOption = () =>
  choice("--first-open <rule>", "what the first open is promised", FIRST_OPEN_RULES).default(
    "opening",
  );

export const progressBar = (counts: string) =>
  new progress.SingleBar(
    { format: `{bar} ${counts}, {eta_formatted} left`, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
