import { setTimeout as sleep } from "node:timers/promises";
import { version } from "../../package.json";
import type { Problem } from "../../worker/contract/types";
import { Failure, messageOf } from "../failure";
import { plain } from "../terminal/plain";

export const USER_AGENT = `edgesweeper/${version}`;

const ATTEMPTS = 6;
const TIMEOUT_MS = 60_000;
const MAX_WAIT_SECONDS = 24 * 60 * 60;

/** The server's "no". */
export class Refused extends Failure {
  constructor(readonly problem: Problem) {
    super(`${problem.detail} (${problem.code})`);
  }
}

interface Setback {
  failure: Failure;
  /** Whether asking again may help. */
  passing: boolean;
  retryAfter?: string | null;
}

/** The JSON API. Every request that it is given must be safe to send twice. */
export class Api {
  requests = 0;
  #hasAnswered = false;

  constructor(
    readonly origin: string,
    readonly isEmbedded = false,
  ) {}

  get<Answer>(path: string, key?: string): Promise<Answer> {
    return this.#send(path, key, { method: "GET" });
  }

  post<Answer>(path: string, body: unknown, key?: string): Promise<Answer> {
    return this.#send(path, key, { method: "POST", body: JSON.stringify(body) });
  }

  async #send<Answer>(path: string, key: string | undefined, init: RequestInit): Promise<Answer> {
    const headers = new Headers({ "user-agent": USER_AGENT, "content-type": "application/json" });
    if (key) headers.set("authorization", `Bearer ${key}`);
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.#attempt(`${this.origin}/api${path}`, { ...init, headers });
      if ("answer" in outcome) return outcome.answer as Answer;
      if (!outcome.passing || attempt === ATTEMPTS) throw outcome.failure;
      const seconds = secondsOf(outcome.retryAfter) ?? 2 ** (attempt - 1);
      console.error(`${outcome.failure.message} Trying again in ${seconds} s.`);
      await sleep(seconds * 1000);
    }
  }

  async #attempt(url: string, init: RequestInit): Promise<{ answer: object } | Setback> {
    this.requests++;
    try {
      // A redirect would turn a POST into a GET, and drop the key.
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(url, { ...init, redirect: "manual", signal });
      const answer = parse(await response.text());
      this.#hasAnswered = true;
      return response.ok && answer ? { answer } : this.#setback(response, answer);
    } catch (error) {
      const failure = new Failure(`${this.origin} cannot be reached: ${messageOf(error)}.`);
      return { failure, passing: this.#hasAnswered };
    }
  }

  #setback({ status, headers }: Response, answer: object | undefined): Setback {
    const retryAfter = headers.get("retry-after");
    if (answer && "code" in answer && "detail" in answer) {
      const passing = status === 429 || status === 503;
      return { failure: new Refused(answer as Problem), passing, retryAfter };
    }
    // Cloudflare itself answers in HTML, for one when the day's allowance is spent.
    const passing = status === 429 || status >= 500;
    const location = headers.get("location");
    const otherwise = location ? `has moved to ${plain(location)}` : "is no Edgesweeper server";
    const what = passing ? "is unavailable" : otherwise;
    return {
      failure: new Failure(`${this.origin} ${what} (HTTP ${status}).`),
      passing,
      retryAfter,
    };
  }
}

/** All that a server says comes through here, so none of its text can steer the terminal. */
export function parse(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text, (_, part: unknown) =>
      typeof part === "string" ? plain(part) : part,
    );
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

/** `Retry-After` is seconds or a date. */
function secondsOf(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? +header : (Date.parse(header) - Date.now()) / 1000;
  if (Number.isNaN(seconds)) return undefined;
  return Math.min(Math.max(Math.ceil(seconds), 0), MAX_WAIT_SECONDS);
}
