import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import type { Level } from "../../core/contract/levels";
import { DEFAULT_SETTINGS, type Settings, settingsFor } from "../../core/contract/settings";
import type { FirstOpenRule, Grade } from "../../core/contract/words";
import { Blueprint } from "../../core/domain/minesweeper/laying/blueprint";
import { andThen, mapped } from "../../core/domain/result";
import { counted } from "../../core/formats/result";
import { checkSeed } from "../bot/seeds";
import { Misuse } from "../failure";
import { isNoGuess } from "../options";
import { type Bot, BUILTIN, type Plan } from "./orders";

export interface PlanOptions {
  names?: string[];
  level?: Level;
  height?: number;
  width?: number;
  mines?: number;
  guess: boolean;
  grade?: Grade;
  firstOpen: FirstOpenRule;
  games: number;
  only?: number;
  seed?: string;
  timeout: number;
  jobs?: number;
}

export function planOf(commands: readonly string[], options: PlanOptions): Plan {
  const { only, seed = randomBytes(6).toString("hex") } = options;
  if (only && options.seed === undefined)
    throw new Misuse("--only needs the --seed of the run that the game is from.");
  const first = only ?? 1;
  const last = only ?? options.games;
  checkSeed(seed, last);
  return {
    bots: botsOf(commands, options.names),
    settings: settingsOf(options),
    seed,
    first,
    last,
    isRerun: only !== undefined,
    timeoutMs: 1000 * options.timeout,
    jobs: Math.min(options.jobs ?? availableParallelism(), last - first + 1),
  };
}

function botsOf(commands: readonly string[], names: readonly string[] | undefined): Bot[] {
  if (commands.some((command) => command.trim() === ""))
    throw new Misuse(`A bot is ${BUILTIN} or a command line, and cannot be empty.`);
  if (names && names.length !== commands.length) {
    const counts = `${counted(names.length, "name")} for ${counted(commands.length, "bot")}`;
    throw new Misuse(`--names has ${counts}. A command line of several words needs quotes.`);
  }
  const twice = names?.find((name, at) => names.indexOf(name) < at);
  if (twice) throw new Misuse(`--names has ${twice} twice.`);
  return commands.map((command, at) => ({ command, name: names?.[at] ?? command }));
}

function settingsOf(options: PlanOptions): Settings {
  const { level, height, width, mines, firstOpen, grade } = options;
  const request = { level, height, width, mines, firstOpen, grade, noGuess: isNoGuess(options) };
  const settings = andThen(settingsFor(request, DEFAULT_SETTINGS), (asked) =>
    mapped(Blueprint.of(asked), () => asked),
  );
  if (settings.ok) return settings.value;
  throw new Misuse(settings.refusal.detail);
}
