import { Command } from "commander";
import { LIMITS } from "../../core/contract/limits";
import type { DuelRequest } from "../../core/contract/types";
import { DEFAULT_STRENGTH, type Strength, STRENGTHS } from "../../core/contract/words";
import type { Api } from "../api/client";
import { withApi } from "../api/connect";
import { duelLink, type Link } from "../api/link";
import { warnOfReach } from "../api/reach";
import { RemoteDuel } from "../api/remote-duel";
import { Failure, Misuse } from "../failure";
import {
  choice,
  languageOption,
  parseName,
  refuseWithLink,
  serverOption,
  wholeNumber,
} from "../options";
import type { Language } from "../options";
import { converse } from "../terminal/dialogue";
import { ConsoleDuel } from "./console-duel";
import { WORDS } from "./words";

interface Options {
  name?: string;
  opponent: "computer" | "link" | "here";
  strength?: Strength;
  minefield?: boolean;
  health?: number;
  mana?: number;
  turns?: number;
  lang: Language;
  server?: string;
}

async function duel(link: Link | undefined, options: Options, command: Command) {
  if (link)
    refuseWithLink(command, ["opponent", "strength", "minefield", "health", "mana", "turns"]);
  if (options.strength && options.opponent !== "computer")
    throw new Misuse(
      `--strength is the computer's, and cannot go with --opponent ${options.opponent}`,
    );
  await withApi(options.server ?? link?.server, async (api) => {
    const remote = await (link ? join(api, link, options) : create(api, options));
    await converse((ask, overhear) =>
      new ConsoleDuel(remote, WORDS[options.lang]).run(ask, overhear),
    );
  });
}

async function join(api: Api, { id, key }: Link, { name }: Options): Promise<RemoteDuel> {
  const remote = await RemoteDuel.join(api, id, key);
  const { seat, status } = remote.state;
  if (key && seat === null) throw new Failure("The link's key is not one of this duel's.");
  if (name && seat !== null && status === "playing") await remote.name(seat, name);
  return remote;
}

async function create(api: Api, options: Options): Promise<RemoteDuel> {
  const { name, opponent, strength, health, mana, turns, minefield } = options;
  const fighters: DuelRequest["fighters"] = [
    { name, health, mana },
    { health, mana, computer: opponent === "computer", strength },
  ];
  const created = await api.ask((client) => client.createDuel({ fighters, turns, minefield }));
  const { keys, playUrls } = created;
  if (opponent !== "link") return new RemoteDuel(api, keys, created);
  const words = WORDS[options.lang];
  console.log(`${words.invite(playUrls[1] ?? "")}\n${words.resume(playUrls[0] ?? "")}`);
  warnOfReach(api, options.lang);
  return new RemoteDuel(api, [keys[0], null], created);
}

export const duelCommand = new Command("duel")
  .description("fight a duel in the terminal")
  .argument("[link]", "a duel's link: with its key to fight, without to watch", duelLink)
  .option("--name <name>", "your fighter's name", parseName)
  .addOption(
    choice("--opponent <who>", "the computer, a friend by link, or one at this keyboard", [
      "computer",
      "link",
      "here",
    ]).default("computer"),
  )
  .addOption(
    choice("--strength <level>", `the computer's; ${DEFAULT_STRENGTH} by default`, [...STRENGTHS]),
  )
  .option("--minefield", "mana is dug from a shared minefield")
  .option("--health <number>", "each fighter's health", wholeNumber(1, LIMITS.duelHealth))
  .option("--mana <number>", "each fighter's mana", wholeNumber(0, LIMITS.duelMana))
  .option("--turns <number>", "the last turn", wholeNumber(1, LIMITS.duelTurns))
  .addOption(languageOption())
  .addOption(serverOption())
  .action(duel);
