import { setTimeout as sleep } from "node:timers/promises";
import { type Answer, isTurnedAway, type Setback } from "../../core/client/answer";
import { type Address, type Client, clientOver } from "../../core/client/client";
import { overHttp } from "../../core/client/http";
import type { Server } from "../../library/server";

export const PATIENCE_MS = 20_000;
const POLL_MS = 250;

/** What failed, and what to do about it. */
export class Finding extends Error {
  constructor(
    what: string,
    readonly advice: string,
  ) {
    super(what);
  }
}

export const READ_THE_LOG =
  "Read the server's log: `npx wrangler tail` on Cloudflare, or `journalctl -u edgesweeper`.";

function adviceFor(setback: Setback): string {
  const { from, status, code, quota, location } = setback;
  if (from === "nobody")
    return "Check the address, its certificate, and that the server runs. A new workers.dev name can take some minutes.";
  if (quota) return "The day's free allowance is spent. Try again after 00:00 UTC.";
  if (isTurnedAway(setback))
    return "Something in front of the server refuses it. If that takes a password, check https://USER:PASSWORD@HOST.";
  if (from === "other" && location)
    return `It redirects to ${location}. Check that address instead.`;
  if (from === "other" && status < 500)
    return "That answer is not Edgesweeper's. Check the address, and that a proxy passes on every path and method.";
  if (code === "missing_key")
    return "The key did not arrive. Let a proxy pass on the header Edgesweeper-Key, or update the server.";
  if (code === "rate_limited") return "Wait a minute, or raise the limits in wrangler.toml.";
  return READ_THE_LOG;
}

const findingOf = (setback: Setback) =>
  new Finding(
    setback.from === "api" ? `${setback.detail} (${setback.code})` : setback.detail,
    adviceFor(setback),
  );

type Deletion = "deleteGame" | "deleteRace" | "deleteParty";

/** A check's calls, and what they made. Nothing is tried twice, since a failure is what it looks for. */
export class Trial {
  readonly #send;
  readonly #client: Client;
  readonly #made: { deletion: Deletion; room: Address & { url: string } }[] = [];

  constructor(
    readonly server: Server,
    readonly stopped: AbortSignal,
  ) {
    this.#send = overHttp({
      origin: server.origin,
      request: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
      headers: server.headers,
    });
    this.#client = clientOver(this.#send);
  }

  async ask<Value>(question: (client: Client) => Promise<Answer<Value>>): Promise<Value> {
    this.stopped.throwIfAborted();
    const answer = await question(this.#client);
    if (answer.ok) return answer.value;
    throw findingOf(answer.refusal);
  }

  health(): Promise<{ version?: string; build?: string }> {
    return this.ask(() => this.#send({ path: "health" }));
  }

  async make<Room extends Address & { url: string }>(
    deletion: Deletion,
    creation: (client: Client) => Promise<Answer<Room>>,
  ): Promise<Room> {
    const room = await this.ask(creation);
    this.#made.push({ deletion, room });
    return room;
  }

  /** Asks until the answer holds. */
  async until<Value>(
    question: (client: Client) => Promise<Answer<Value>>,
    holds: (value: Value) => boolean,
    otherwise: string,
  ): Promise<Value> {
    for (const began = performance.now(); performance.now() - began < PATIENCE_MS;) {
      const value = await this.ask(question);
      if (holds(value)) return value;
      await sleep(POLL_MS);
    }
    throw new Finding(otherwise, READ_THE_LOG);
  }

  async cleanUp(): Promise<string> {
    const left = [];
    for (const { deletion, room } of this.#made) {
      const answer = await this.#client[deletion](room);
      if (!answer.ok) left.push({ url: room.url, ...answer });
    }
    if (!left[0]) return `deleted the ${this.#made.length} that it made`;
    const { message, advice } = findingOf(left[0].refusal);
    const urls = left.map(({ url }) => url).join(", ");
    throw new Finding(`${message}. These are left to expire: ${urls}`, advice);
  }
}
