import type { Answer } from "../core/client/answer";
import { type Address, type Client as Calls, clientOver } from "../core/client/client";
import { overHttp } from "../core/client/http";
import { invalid } from "../core/contract/result";
import { quoted } from "../core/contract/quoted";
import { version } from "../package.json";
import { EdgesweeperError, valueOf } from "./error";

const TIMEOUT_MS = 60_000;

/** These calls are the site's own, and may change with it. */
type SitesOwn = "uploadGame" | "reportToGame" | "readLatestGame" | "summon";

/** A game, duel, race or party: its id, or anything that has its id and perhaps its key. */
export type Target = string | Address;

type ValueIn<Answered> = Answered extends { value: infer Value } ? Value : never;

type Method<Call> = Call extends (...given: infer Given) => Promise<infer Answered>
  ? Given extends [Address, ...infer Rest]
    ? (target: Target, ...rest: Rest) => Promise<ValueIn<Answered>>
    : (...given: Given) => Promise<ValueIn<Answered>>
  : never;

/** Each method is named as its operation in the API's OpenAPI document. */
export type Client = { [Name in Exclude<keyof Calls, SitesOwn>]: Method<Calls[Name]> };

const UNTARGETED = /^(create|analyse|describe|check)/;

function addressOf(target: unknown): Address {
  const { id, key } = typeof target === "string" ? { id: target } : Object(target);
  if (typeof id === "string" && /^[\w-]+$/.test(id)) return { id, key };
  const given = quoted(id ?? target ?? null);
  return valueOf(invalid(`The first argument must be an id or an object with one, not ${given}.`));
}

function methodOf(name: string, call: (...given: never[]) => Promise<Answer<unknown>>) {
  return async (first: unknown, ...rest: unknown[]) => {
    const given = [UNTARGETED.test(name) ? first : addressOf(first), ...rest];
    const answer = await call(...(given as never[]));
    if (answer.ok) return answer.value;
    throw new EdgesweeperError(answer.refusal);
  };
}

function originOf(server: string | URL): string {
  const text = String(server);
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  return valueOf(
    invalid(`server must be an address such as http://127.0.0.1:8787, not ${quoted(text)}.`),
  );
}

/** A client of the server at this address. It sends each request once. */
export function createClient(server: string | URL): Client {
  const calls = clientOver(
    overHttp({
      origin: originOf(server),
      request: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
      headers: { "user-agent": `edgesweeper/${version}`, "content-type": "application/json" },
    }),
  );
  const { uploadGame: _u, reportToGame: _r, readLatestGame: _l, summon: _s, ...promised } = calls;
  const methods = Object.entries(promised).map(([name, call]) => [name, methodOf(name, call)]);
  return Object.fromEntries(methods) as Client;
}
