import { Command, InvalidArgumentError } from "commander";
import { isDailyId } from "../../core/contract/dailies";
import { Api, Refused } from "../api/client";
import { anyLink, type Link } from "../api/link";
import { Failure, Misuse } from "../failure";
import { serverAddress, wholeNumber } from "../options";
import { adminKey } from "../serve/settings";

interface Options {
  server?: string;
  entry?: number;
}

const REMOVALS = {
  g: { call: "deleteGame", done: "Deleted the game." },
  d: { call: "deleteDuel", done: "Deleted the duel." },
  r: { call: "deleteRace", done: "Deleted the race and its games." },
  p: { call: "deleteParty", done: "Deleted the party and its games." },
  group: { call: "deleteGroup", done: "Deleted the group." },
} as const;

function publicServer(): string | undefined {
  const setting = process.env.PUBLIC_URL?.trim();
  try {
    return setting ? serverAddress(setting) : undefined;
  } catch (error) {
    throw error instanceof InvalidArgumentError
      ? new Misuse(`PUBLIC_URL is wrong. ${error.message}`)
      : error;
  }
}

/** A link comes from whoever reported it, so it never decides where the secret goes. */
function serverFor(link: Link, given: string | undefined): string {
  const own = [given, publicServer()].filter((server) => server !== undefined);
  const origins = own.map((server) => new URL(server).origin);
  if (!own[0]) throw new Misuse("Say which server ADMIN_KEY is for, with --server or PUBLIC_URL.");
  if (origins.includes(link.origin)) return own[0];
  throw new Misuse(
    `That link leads to ${link.origin}, and ADMIN_KEY is only for ${origins.join(" and ")}.`,
  );
}

async function removeEntry(
  api: Api,
  race: { id: string; key: string },
  entry: number,
): Promise<string> {
  // By its own id from here on, since `daily` names another race after midnight.
  const { id, own } = await api.ask((client) => client.readRace({ id: race.id }, 0, entry));
  await api.ask((client) => client.deleteEntry({ ...race, id }, entry));
  return `Removed entry ${entry}, ${JSON.stringify(own?.name)}, and its game.`;
}

async function removeRoom(api: Api, { page, id }: Link, key: string): Promise<string> {
  await api.ask((client) => client[REMOVALS[page].call]({ id, key }));
  return REMOVALS[page].done;
}

async function remove(link: Link, { server, entry }: Options): Promise<void> {
  if (entry && link.page !== "r") throw new Misuse("--entry goes with the link to a race.");
  if (!entry && link.page === "r" && isDailyId(link.id))
    throw new Misuse("A daily race cannot be deleted. Name one of its entries with --entry.");
  const key = adminKey();
  if (!key) throw new Misuse("Set ADMIN_KEY in the environment, as it is set on the server.");
  const api = new Api(serverFor(link, server));
  try {
    console.log(
      await (entry ? removeEntry(api, { id: link.id, key }, entry) : removeRoom(api, link, key)),
    );
  } catch (error) {
    const code = error instanceof Refused && error.problem.code;
    if (code === "wrong_key") throw new Failure(`${api.origin} has another ADMIN_KEY, or none.`);
    if (code === "race_entry")
      throw new Failure("That game is part of a race or a party. Remove its entry, or the party.");
    throw error;
  }
}

export const removeCommand = new Command("remove")
  .description(
    "delete a game, duel, race, party, group or entry, with ADMIN_KEY from the environment",
  )
  .argument("<link>", "the link to it", anyLink)
  .option("--entry <number>", "only this entry of a race", wholeNumber(1, Number.MAX_SAFE_INTEGER))
  .option("--server <url>", "the server that ADMIN_KEY is for (default: PUBLIC_URL)", serverAddress)
  .action(remove);
