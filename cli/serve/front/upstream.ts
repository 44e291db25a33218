import { Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { WebSocket } from "ws";
import { CROWDED_HEADER } from "../../../core/contract/hosting";
import { RUNTIME_HOST } from "../runtime/workerd";
import { type Answer, answerFrom, endToEnd } from "./answer";
import type { Visit } from "./visit";

/** What Miniflare or the Worker would believe, and what belongs to the client's own handshake. */
const NOT_PASSED_ON = new RegExp(
  `^(mf-|cf-|x-forwarded-|sec-websocket-|(host|content-length|${CROWDED_HEADER})$)`,
);

export function headersFor(
  { headers }: IncomingMessage,
  { url, address }: Visit,
  isCrowded: boolean,
): OutgoingHttpHeaders {
  const own = Object.entries(endToEnd(headers)).filter(([name]) => !NOT_PASSED_ON.test(name));
  return {
    ...Object.fromEntries(own),
    "MF-Original-URL": url.href,
    "CF-Connecting-IP": address,
    ...(isCrowded && { [CROWDED_HEADER]: "1" }),
  };
}

export const MOST_CONNECTIONS = 32;

/** The way to workerd. */
export class Upstream {
  readonly #port: number;
  // workerd closes a connection that has been idle for 5 s, so ours are dropped before that.
  readonly #agent = new Agent({ keepAlive: true, timeout: 2000, maxSockets: MOST_CONNECTIONS });

  constructor(port: number) {
    this.#port = port;
  }

  ask(method: string, path: string, headers: OutgoingHttpHeaders = {}, body?: Buffer) {
    const options = { host: RUNTIME_HOST, port: this.#port, agent: this.#agent };
    const length = body?.length ? { "Content-Length": body.length } : {};
    return new Promise<Answer>((answered, failed) => {
      request({ ...options, method, path, headers: { ...headers, ...length } }, (response) =>
        answerFrom(response).then(answered, failed),
      )
        .on("error", failed)
        .end(body);
    });
  }

  /** Resolves once workerd has done what it could of its work. One question might overtake that. */
  async caughtUp(): Promise<void> {
    await this.ask("GET", "/api/health");
    await this.ask("GET", "/api/health");
  }

  /** The socket comes paused, so that its first message waits for a listener. */
  connect(path: string, headers: OutgoingHttpHeaders): Promise<WebSocket | Answer> {
    const url = `ws://${RUNTIME_HOST}:${this.#port}${path}`;
    const socket = new WebSocket(url, {
      headers,
      perMessageDeflate: false,
      skipUTF8Validation: true,
    });
    return new Promise((answered, failed) => {
      socket.on("error", failed).once("open", () => {
        socket.pause();
        answered(socket);
      });
      socket.once("unexpected-response", (_request, response) => {
        void answerFrom(response)
          .then(answered, failed)
          .finally(() => socket.terminate());
      });
    });
  }

  close(): void {
    this.#agent.destroy();
  }
}
