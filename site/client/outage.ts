// One backoff for all that a page sends by itself. What the player asks for is always tried.
import { signal } from "@preact/signals";
import { isRetryable } from "../../core/client/answer";
import { type Trouble, waitAfter } from "./backoff";

/** Null while the server answers. */
export const outage = signal<"unreachable" | "quota" | null>(null);

let failures = 0;
let rest: { over: Promise<void>; end(): void } | null = null;

function beginRest(milliseconds: number): void {
  let end = () => {};
  const over = new Promise<void>((resolve) => {
    const timer = setTimeout(() => end(), milliseconds);
    end = () => {
      clearTimeout(timer);
      rest = null;
      resolve();
    };
  });
  rest = { over, end };
}

export function noteAnswer(trouble: Trouble | null): void {
  if (trouble && isRetryable(trouble)) {
    if (trouble.quota && outage.peek() !== "quota") rest?.end();
    if (!rest) beginRest(waitAfter(++failures, trouble, Date.now(), Math.random()));
    outage.value = trouble.quota ? "quota" : "unreachable";
    return;
  }
  // Spent rows leave reads working, so only the end of the rest tells whether the quota is back.
  if (outage.peek() === "quota" && rest) return;
  failures = 0;
  rest?.end();
  outage.value = null;
}

export const isResting = (): boolean => rest !== null;

export async function whenWorthTrying(): Promise<void> {
  while (rest) await rest.over;
}

addEventListener("online", () => {
  failures = 0;
  if (outage.peek() !== "quota") rest?.end();
});
