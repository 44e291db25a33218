import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Answer,
  type Call,
  isRetryable,
  isTurnedAway,
  type Send,
  type Setback,
} from "../../core/client/answer";
import { type Client, clientOver, type Kind } from "../../core/client/client";
import { type GroupCalls, groupCallsOver } from "../../core/client/groups";
import { overHttp } from "../../core/client/http";
import type { Problem } from "../../core/contract/types";
import { valueOf } from "../../library/error";
import { type Live, openLive } from "../../library/live";
import { readServer, type Server } from "../../library/server";
import { Failure } from "../failure";
import { plain } from "../terminal/plain";

const ATTEMPTS = 6;
const TIMEOUT_MS = 60_000;
const MAX_WAIT_SECONDS = 24 * 60 * 60;

/** The server's "no". */
export class Refused extends Failure {
  constructor(readonly problem: Problem) {
    super(`${problem.detail} (${problem.code})`);
  }
}

export const isRefusal = (error: unknown, ...codes: string[]): boolean =>
  error instanceof Refused && codes.includes(error.problem.code);

/** All that a server says comes through here, so none of its text can steer the terminal. */
const harmlessly = (_name: string, part: unknown): unknown =>
  typeof part === "string" ? plain(part) : part;

/** Cloudflare itself answers in HTML, for one when the day's allowance is spent. */
const isOutage = ({ status }: Setback) => status === 429 || status >= 500;

/** The typed client, made patient. Every request that it is given must be safe to send twice. */
export class Api {
  requests = 0;
  readonly origin: string;
  #hasAnswered = false;
  readonly #server: Server;
  readonly #send: Send;
  readonly #patiently: Send = (call) =>
    this.#insist(call.creates ? { ...call, idempotencyKey: randomUUID() } : call);
  readonly #client = { ...clientOver(this.#patiently), ...groupCallsOver(this.#patiently) };

  constructor(
    server: string,
    readonly isEmbedded = false,
  ) {
    this.#server = valueOf(readServer(server));
    this.origin = this.#server.origin;
    this.#send = overHttp({
      origin: this.origin,
      request: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
      headers: { ...this.#server.headers, "content-type": "application/json" },
      reviver: harmlessly,
    });
  }

  /** Throws a `Failure` in place of a refusal. */
  async ask<Value>(
    question: (client: Client & GroupCalls) => Promise<Answer<Value>>,
  ): Promise<Value> {
    const answer = await question(this.#client);
    if (answer.ok) return answer.value;
    throw this.#failureOf(answer.refusal);
  }

  /** Nothing, where the socket does not open: a request then tells what is wrong. */
  listen<Message>(kind: Kind, id: string): Promise<Live<Message> | undefined> {
    const line = { ...this.#server, reviver: harmlessly };
    return openLive<Message>(line, kind, id).catch(() => undefined);
  }

  async #insist<Value>(call: Call): Promise<Answer<Value>> {
    for (let attempt = 1; ; attempt++) {
      this.requests++;
      const answer = await this.#send<Value>(call);
      this.#hasAnswered ||= answer.ok || answer.refusal.from !== "nobody";
      if (answer.ok || attempt === ATTEMPTS || !this.#mayPass(answer.refusal)) return answer;
      const seconds = secondsOf(answer.refusal.retryAfter) ?? 2 ** (attempt - 1);
      console.error(`${this.#failureOf(answer.refusal).message} Trying again in ${seconds} s.`);
      await sleep(seconds * 1000);
    }
  }

  #mayPass(setback: Setback): boolean {
    if (setback.from === "nobody") return this.#hasAnswered;
    return setback.from === "api" ? isRetryable(setback) : isOutage(setback);
  }

  #failureOf(setback: Setback): Failure {
    const { from, detail, location } = setback;
    if (from === "api") return new Refused(setback);
    if (from === "nobody") return new Failure(`${this.origin} cannot be reached: ${detail}.`);
    if (isTurnedAway(setback)) {
      const advice = this.#server.headers.authorization
        ? "Check the name and the password."
        : "If it takes a password, use https://USER:PASSWORD@HOST.";
      return new Failure(`${this.origin} refuses to let you in (${detail}). ${advice}`);
    }
    const otherwise = location ? `has moved to ${plain(location)}` : "is no Edgesweeper server";
    return new Failure(
      `${this.origin} ${isOutage(setback) ? "is unavailable" : otherwise} (${detail}).`,
    );
  }
}

/** `Retry-After` is seconds or a date. */
function secondsOf(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? +header : (Date.parse(header) - Date.now()) / 1000;
  if (Number.isNaN(seconds)) return undefined;
  return Math.min(Math.max(Math.ceil(seconds), 0), MAX_WAIT_SECONDS);
}
