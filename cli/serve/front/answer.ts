import type {
  IncomingHttpHeaders,
  IncomingMessage,
  OutgoingHttpHeaders,
  ServerResponse,
} from "node:http";
import { API_HEADERS } from "../../../core/contract/hosting";
import { problemOf, type Refused } from "../../../core/contract/result";

/** Held whole, so that a slow reader keeps nothing of workerd's busy. */
export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

const OF_ONE_CONNECTION = /^(connection|keep-alive|transfer-encoding|upgrade|expect|te|trailer)$/;

export const endToEnd = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_ONE_CONNECTION.test(name)));

export function answerFrom(response: IncomingMessage): Promise<Answer> {
  const head = { status: response.statusCode!, headers: endToEnd(response.headers) };
  const chunks: Buffer[] = [];
  return new Promise((answered, failed) => {
    response.on("data", (chunk) => chunks.push(chunk)).on("error", failed);
    response.on("end", () => answered({ ...head, body: Buffer.concat(chunks) }));
  });
}

export function problemAnswer({ refusal }: Refused): Answer {
  const problem = problemOf(refusal);
  const retry = refusal.code === "unavailable" && { "Retry-After": "2" };
  return {
    status: problem.status,
    headers: { ...API_HEADERS, "Content-Type": "application/problem+json", ...retry },
    body: Buffer.from(JSON.stringify(problem)),
  };
}

export function send(response: ServerResponse, { status, headers, body }: Answer): void {
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value!);
  response.end(body);
}
