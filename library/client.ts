import type { Answer } from "../core/client/answer";
import {
  type Address,
  type Client as GameCalls,
  clientOver,
  type Kind,
} from "../core/client/client";
import { type GroupCalls, groupCallsOver } from "../core/client/groups";
import { overHttp } from "../core/client/http";
import type { DuelMessage, GameMessage, PartyMessage, RaceMessage } from "../core/contract/live";
import { quoted } from "../core/contract/quoted";
import { invalid, refused } from "../core/contract/result";
import type { Game } from "../core/contract/types";
import { EdgesweeperError, valueOf } from "./error";
import type { Moves, NewGame } from "./game";
import { type Line, type Live, openLive } from "./live";
import { readServer } from "./server";

const TIMEOUT_MS = 60_000;

/** These calls are the site's own, and may change with it. */
const SITES_OWN = [
  "uploadGame",
  "reportToGame",
  "readLatestGame",
  "summon",
  "dealEntry",
  "dealRound",
] as const;
/** These are about no one game, duel, race or party. */
const UNTARGETED = /^(create|analyse|describe|check)/;

/** A game, duel, race, party or group: its id, or anything that has its id and perhaps its key. */
export type Target = string | Address;

export interface Health {
  ok: true;
  version: string;
  build: string;
}

type Calls = GameCalls & GroupCalls;

type ValueIn<Answered> = Answered extends { value: infer Value } ? Value : never;

type Method<Call> = Call extends (...given: infer Given) => Promise<infer Answered>
  ? Given extends [Address, ...infer Rest]
    ? (target: Target, ...rest: Rest) => Promise<ValueIn<Answered>>
    : (...given: Given) => Promise<ValueIn<Answered>>
  : never;

type Methods = { [Name in Exclude<keyof Calls, (typeof SITES_OWN)[number]>]: Method<Calls[Name]> };

/** Each method is named as its operation in the API's OpenAPI document. */
export interface Client extends Omit<Methods, "createGame" | "playMoves" | "describeApi"> {
  createGame(request?: NewGame): ReturnType<Methods["createGame"]>;
  /** With `resend`, a request that arrives twice counts once. */
  playMoves(target: Target, moves: Moves, resend?: { client: string; ref: number }): Promise<Game>;
  describeApi(): Promise<{ openapi: string } & Record<string, unknown>>;
  checkHealth(): Promise<Health>;
  gameLive(target: Target): Promise<Live<GameMessage>>;
  duelLive(target: Target): Promise<Live<DuelMessage>>;
  raceLive(target: Target): Promise<Live<RaceMessage>>;
  partyLive(target: Target): Promise<Live<PartyMessage>>;
}

function addressOf(target: unknown): Address {
  const { id, key } = typeof target === "string" ? { id: target } : Object(target);
  if (typeof id === "string" && /^[\w-]+$/.test(id)) return { id, key };
  const given = quoted(id ?? target ?? null);
  return valueOf(invalid(`The first argument must be an id or an object with one, not ${given}.`));
}

function methodOf(name: string, call: (...given: never[]) => Promise<Answer<unknown>>) {
  return async (first: unknown, ...rest: unknown[]) => {
    const given = [UNTARGETED.test(name) ? (first ?? {}) : addressOf(first), ...rest];
    const answer = await call(...(given as never[]));
    if (answer.ok) return answer.value;
    throw new EdgesweeperError(answer.refusal);
  };
}

/** `read` is the same thing over HTTP, which says better than a socket why it cannot be had. */
function liveMethod<Message>(line: Line, kind: Kind, read: (target: Target) => Promise<unknown>) {
  return async (target: Target): Promise<Live<Message>> => {
    const { id, key } = addressOf(target);
    const live = await openLive<Message>(line, kind, id).catch(async (error: Error) => {
      await read(target);
      return valueOf<Live<Message>>(
        refused("unavailable", `The socket did not open: ${error.message}.`),
      );
    });
    if (key && (kind === "games" || kind === "parties")) live.send({ type: "join", key });
    return live;
  };
}

/** A client of the server at this address, which may hold a name and a password. It sends each request once. */
export function createClient(server: string | URL): Client {
  const line = valueOf(readServer(String(server)));
  const send = overHttp({
    origin: line.origin,
    request: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    headers: { ...line.headers, "content-type": "application/json" },
  });
  const calls = Object.entries({
    ...clientOver(send),
    ...groupCallsOver(send),
    checkHealth: () => send({ path: "health" }),
  })
    .filter(([name]) => !SITES_OWN.some((own) => own === name))
    .map(([name, call]) => [name, methodOf(name, call)]);
  const client = Object.fromEntries(calls) as Client;
  return {
    ...client,
    gameLive: liveMethod(line, "games", client.readGame),
    duelLive: liveMethod(line, "duels", client.readDuel),
    raceLive: liveMethod(line, "races", client.readRace),
    partyLive: liveMethod(line, "parties", client.readParty),
  };
}
