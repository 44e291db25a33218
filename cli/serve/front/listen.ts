import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { WebSocket, WebSocketServer } from "ws";
import { refused } from "../../../core/contract/result";
import { codeOf, Failure, messageOf } from "../../failure";
import { accessLine } from "./access-log";
import { type Answer, problemAnswer, send } from "./answer";
import type { Front } from "./front";
import { addressOf, type Visit, visitOf } from "./visit";

const SWITCHING_PROTOCOLS = 101;
const NO_ANSWER = refused("unavailable", "The server's runtime did not answer. Try again shortly.");

export interface Listening {
  host: string;
  port: number;
  mostConnections: number;
  trustProxy?: boolean;
  accessLog?: (line: string) => void;
  log: (line: string) => void;
}

const SOCKET_OPTIONS = {
  noServer: true,
  handleProtocols: () => false as const,
  // Well past the room's own limit, so that the room can refuse a long message in words.
  maxPayload: 4 * 1024 * 1024,
  // Only a large board is worth the memory of a compressor.
  perMessageDeflate: { threshold: 16 * 1024, serverNoContextTakeover: true },
};

/** Some clients offer HTTP/2 with every request. Node has let go of those, so they start again. */
function declineUpgrade(server: Server, request: IncomingMessage, rest: Buffer): void {
  const { method, url, httpVersion, headers, socket } = request;
  const lines = Object.entries(headers)
    .filter(([name]) => name !== "upgrade")
    .map(([name, value]) => `${name}: ${value}\r\n`);
  const head = `${method} ${url} HTTP/${httpVersion}\r\n${lines.join("")}\r\n`;
  socket.unshift(Buffer.concat([Buffer.from(head, "latin1"), rest]));
  server.emit("connection", socket);
}

function refuseUpgrade(request: IncomingMessage, answer: Answer): void {
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(request.socket);
  send(
    response.on("finish", () => request.socket.destroySoon()),
    answer,
  );
}

async function bind(server: Server, { host, port }: Listening): Promise<number> {
  try {
    await once(server.listen(port, host === "localhost" ? "127.0.0.1" : host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") {
      throw new Failure(`Port ${port} is in use. Choose another with --port or PORT.`);
    }
    throw new Failure(`The server could not start on ${host}, port ${port}: ${messageOf(error)}`);
  }
}

/** Takes the port at once. Requests wait until there is a front to answer them. */
export async function listen(options: Listening, front: Promise<Front>) {
  const { trustProxy = false, accessLog, log } = options;
  // Keep-alive probes find the sockets whose other end has vanished.
  const server = createServer({ keepAlive: true, keepAliveInitialDelay: 60_000 });
  const sockets = new WebSocketServer(SOCKET_OPTIONS);
  if (options.mostConnections < Infinity) server.maxConnections = options.mostConnections;

  async function handle(
    request: IncomingMessage,
    work: (front: Front, visit: Visit) => Promise<Answer | null>,
  ): Promise<Answer | null> {
    const [began, address] = [performance.now(), addressOf(request, trustProxy)];
    let answer;
    try {
      const visit = visitOf(request, trustProxy);
      answer = visit.ok ? await work(await front, visit.value) : problemAnswer(visit);
    } catch (error) {
      log(`A request got no answer from the runtime: ${messageOf(error)}`);
      answer = problemAnswer(NO_ANSWER);
    }
    const status = answer?.status ?? SWITCHING_PROTOCOLS;
    accessLog?.(accessLine(request, { address, status, ms: performance.now() - began }));
    return answer;
  }

  server.on("request", async (request, response) => {
    const answer = await handle(request, (front, visit) => front.answer(request, visit));
    if (answer) send(response, answer);
  });

  server.on("upgrade", async (request, socket: Socket, rest) => {
    if (request.method !== "GET" || request.headers.upgrade?.toLowerCase() !== "websocket") {
      return declineUpgrade(server, request, rest);
    }
    socket.on("error", () => {});
    const refusal = await handle(request, async (front, visit) => {
      const room = await front.connect(request, visit);
      if (!(room instanceof WebSocket)) return room;
      let isJoined = false;
      sockets.handleUpgrade(request, socket, rest, (client) => {
        isJoined = true;
        front.join(client, room, visit);
      });
      // The client has gone, or ws has refused its handshake.
      if (!isJoined) room.terminate();
      return null;
    });
    if (refusal && !socket.destroyed) refuseUpgrade(request, refusal);
  });

  const port = await bind(server, options);
  server.on("error", (error) => log(`A connection could not be taken: ${messageOf(error)}`));
  function close(): void {
    server.close().closeAllConnections();
    for (const client of sockets.clients) client.terminate();
  }
  return { port, close };
}
