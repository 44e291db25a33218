import { LIMITS } from "../../../core/contract/limits";
import { CLOSE_GONE, PING, PONG, type ProblemMessage } from "../../../core/contract/live";
import {
  invalid,
  ok,
  problemOf,
  type Refusal,
  refused,
  type Result,
} from "../../../core/contract/result";

const NORMAL_CLOSE = 1000;

/** Sending to, or closing, a socket that is already closing throws; its reader is gone anyway. */
function ignoringClosed(use: () => void): void {
  try {
    use();
  } catch {}
}

/** Whoever is on a socket. Links in messages are made for the origin that they came by. */
export interface Visitor {
  origin: string;
}

/** A room's hibernating sockets. What is known of each one's guest lives in its attachment. */
export class Sockets<Guest extends Visitor, Message> {
  readonly #object: DurableObjectState;

  constructor(object: DurableObjectState) {
    this.#object = object;
  }

  /** Answers with the upgrade, and with our own end of the new socket. */
  accept(request: Request, guest: Guest): Result<{ response: Response; socket: WebSocket }> {
    if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") {
      return invalid("This route is a WebSocket: it needs the header Upgrade: websocket.");
    }
    if (this.all().length >= LIMITS.socketsPerRoom) {
      return refused("limit_reached", `At most ${LIMITS.socketsPerRoom} sockets may be connected.`);
    }
    const { 0: theirs, 1: socket } = new WebSocketPair();
    this.#object.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.#object.acceptWebSocket(socket);
    this.remember(socket, guest);
    return ok({ response: new Response(null, { status: 101, webSocket: theirs }), socket });
  }

  all(): WebSocket[] {
    return this.#object.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  guestOf(socket: WebSocket): Guest {
    return socket.deserializeAttachment() as Guest;
  }

  remember(socket: WebSocket, guest: Guest): void {
    socket.serializeAttachment(guest);
  }

  send(audience: readonly WebSocket[], message: Message | ProblemMessage): void {
    const text = JSON.stringify(message);
    for (const socket of audience) ignoringClosed(() => socket.send(text));
  }

  sendWithLinks(audience: readonly WebSocket[], messageFor: (origin: string) => Message): void {
    const texts = new Map<string, string>();
    for (const socket of audience) {
      const { origin } = this.guestOf(socket);
      if (!texts.has(origin)) texts.set(origin, JSON.stringify(messageFor(origin)));
      ignoringClosed(() => socket.send(texts.get(origin)!));
    }
  }

  refuse(socket: WebSocket, ref: number | null, refusal: Refusal): void {
    this.send([socket], { type: "problem", ref, problem: problemOf(refusal) });
  }

  /** The guest's own code is not echoed, since some that can be received cannot be sent. */
  release(socket: WebSocket): void {
    ignoringClosed(() => socket.close(NORMAL_CLOSE));
  }

  closeAll(): void {
    for (const socket of this.all()) ignoringClosed(() => socket.close(CLOSE_GONE, "Deleted"));
  }
}
