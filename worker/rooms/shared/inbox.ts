import { LIMITS } from "../../../core/contract/limits";
import { readJson } from "../../../core/contract/read-json";
import { invalid, refused, type Result } from "../../../core/contract/result";
import type { Sockets, Visitor } from "./sockets";

export const SUBJECT = "The message";
const TOO_LARGE = refused(
  "too_large",
  `A message holds at most ${LIMITS.socketMessageBytes} bytes.`,
);
export const TOO_FAST = refused(
  "rate_limited",
  `A socket takes at most ${LIMITS.socketMessagesPerSecond} messages a second.`,
);

/** A socket that hibernates has been quiet for longer than this counts, so memory is enough. */
const seconds = new WeakMap<WebSocket, { began: number; messages: number }>();

/** Counts a message, and tells whether it is one too many for this second. */
export function isTooFast(socket: WebSocket): boolean {
  const now = Date.now();
  const current = seconds.get(socket);
  const second = current && now - current.began < 1000 ? current : { began: now, messages: 0 };
  seconds.set(socket, second);
  return ++second.messages > LIMITS.socketMessagesPerSecond;
}

export function readMessage(data: string | ArrayBuffer): Result<unknown> {
  if (typeof data !== "string") return invalid("A message must be JSON text, not binary.");
  const tooLarge =
    data.length > LIMITS.socketMessageBytes ||
    new TextEncoder().encode(data).length > LIMITS.socketMessageBytes;
  return tooLarge ? TOO_LARGE : readJson(data, SUBJECT);
}

const ONLY_SENDS = invalid("This socket only sends. It takes nothing but the bare text ping.");

/** For a socket that only sends. A join, which a client of games may send by habit, does no harm. */
export function answerWatcher(
  sockets: Pick<Sockets<Visitor, never>, "refuse">,
  socket: WebSocket,
  data: string | ArrayBuffer,
): void {
  const read = isTooFast(socket) ? TOO_FAST : readMessage(data);
  if (read.ok && (read.value as { type?: unknown } | null)?.type === "join") return;
  sockets.refuse(socket, null, (read.ok ? ONLY_SENDS : read).refusal);
}
