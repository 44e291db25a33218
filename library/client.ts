import type { Answer } from "../core/client/answer";
import { type Client as Calls, clientOver } from "../core/client/client";
import { overHttp } from "../core/client/http";
import { invalid } from "../core/contract/result";
import { quoted } from "../core/contract/quoted";
import { version } from "../package.json";
import { EdgesweeperError, valueOf } from "./error";

const TIMEOUT_MS = 60_000;

/** The rest of the calls are the site's own, and may change with it. */
const PROMISED = [
  "createGame",
  "readGame",
  "playMoves",
  "listMoves",
  "pauseGame",
  "askForHint",
  "readLayout",
  "reviewGame",
  "rematchGame",
  "deleteGame",
  "analysePosition",
  "createRace",
  "readRace",
  "enterRace",
  "createParty",
  "readParty",
  "joinParty",
  "startRound",
  "createDuel",
  "readDuel",
  "actInDuel",
  "nameFighter",
  "rematchDuel",
] as const;

type Call = (...given: never[]) => Promise<Answer<unknown>>;
type ValueIn<Answered> = Answered extends { value: infer Value } ? Value : never;

/** Each method is named as its operation in the API's OpenAPI document. */
export type Client = {
  [Name in (typeof PROMISED)[number]]: (
    ...given: Parameters<Calls[Name]>
  ) => Promise<ValueIn<Awaited<ReturnType<Calls[Name]>>>>;
};

const throwing =
  (call: Call) =>
  async (...given: never[]) => {
    const answer = await call(...given);
    if (answer.ok) return answer.value;
    throw new EdgesweeperError(answer.refusal);
  };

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
  return Object.fromEntries(PROMISED.map((name) => [name, throwing(calls[name])])) as Client;
}
