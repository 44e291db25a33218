import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { API_HEADERS, CROWDED, DAMAGED, keyIn } from "../../../core/contract/hosting";
import { invalid } from "../../../core/contract/result";
import { damagedFileOf, setAside } from "../data/damaged";
import { type Answer, problemAnswer } from "./answer";
import { bodyOf } from "./body";
import type { Capacity } from "./capacity";
import { relay } from "./relay";
import { Turns } from "./turns";
import { headersFor, type Upstream } from "./upstream";
import { roomIn, type Visit } from "./visit";

const UNAVAILABLE = 503;
const RETRY_MS = 500;
const DELETED: Answer = { status: 204, headers: API_HEADERS, body: Buffer.alloc(0) };
const GONE = problemAnswer(invalid("The client has gone."));

/** As against a part of one, such as an entry. */
const WHOLE_ROOM = /^\/api\/[^/]+\/[^/]+\/?$/;

const pathOf = ({ url }: Visit) => url.pathname + url.search;

export interface Behind {
  upstream: Upstream;
  capacity: Capacity;
  dataDir: string | undefined;
  log: (line: string) => void;
}

/** Stands before workerd, and does for it what Cloudflare's network would. */
export class Front {
  readonly #behind: Behind;
  readonly #turns: Turns;

  constructor(behind: Behind) {
    this.#behind = behind;
    this.#turns = new Turns(() => behind.upstream.caughtUp());
  }

  async answer(request: IncomingMessage, visit: Visit): Promise<Answer> {
    const { upstream, capacity } = this.#behind;
    const body = await bodyOf(request);
    if (!body.ok) return problemAnswer(body);
    const ask = () => {
      const headers = headersFor(request, visit, capacity.isCrowded());
      return upstream.ask(request.method!, pathOf(visit), headers, body.value);
    };
    if (!visit.isApi) return capacity.isFull() ? problemAnswer(CROWDED) : ask();
    return this.#inTurn(visit, async () => {
      if (!capacity.admits(visit.room)) return problemAnswer(CROWDED);
      const answer = await ask();
      if (answer.status < 400) this.#noteUse(visit.room, roomIn(`${answer.headers.location}`));
      return this.#explained(request, visit, answer);
    });
  }

  /** The room's end of a new socket, or its refusal. */
  connect(request: IncomingMessage, visit: Visit): Promise<WebSocket | Answer> {
    const { upstream, capacity } = this.#behind;
    return this.#inTurn(visit, async () => {
      if (request.socket.destroyed) return GONE;
      if (capacity.isFull() || !capacity.admits(visit.room)) return problemAnswer(CROWDED);
      const headers = headersFor(request, visit, capacity.isCrowded());
      const answer = await upstream.connect(pathOf(visit), headers);
      if (!(answer instanceof WebSocket)) return this.#explained(request, visit, answer);
      this.#noteUse(visit.room);
      return answer;
    });
  }

  join(client: WebSocket, room: WebSocket, visit: Visit): void {
    const { capacity } = this.#behind;
    // Whatever happens on a socket wakes its room. While no file is left for that, it waits.
    const attempt = async (work: () => Promise<void>) => {
      if (capacity.isFull() && !capacity.admits(visit.room)) return false;
      this.#noteUse(visit.room);
      await work();
      return true;
    };
    relay(client, room, async (work) => {
      while (!(await this.#inTurn(visit, () => attempt(work)))) await sleep(RETRY_MS);
    });
  }

  #inTurn<Value>({ network, room }: Visit, work: () => Promise<Value>): Promise<Value> {
    return this.#turns.take(network, room !== null, work);
  }

  #noteUse(...rooms: (string | null)[]): void {
    for (const room of rooms) if (room !== null) this.#behind.capacity.noteUse(room);
  }

  /** To the Worker, a file that workerd cannot open looks like a passing outage. */
  #explained({ method, headers }: IncomingMessage, { room, url }: Visit, answer: Answer): Answer {
    const { dataDir, log } = this.#behind;
    if (answer.status !== UNAVAILABLE || !dataDir || !room) return answer;
    const file = damagedFileOf(dataDir, room);
    if (!file) return answer;
    const isWholeRoom = WHOLE_ROOM.test(url.pathname);
    if (method === "DELETE" && isWholeRoom && keyIn((name) => headers[name]?.toString())) {
      log(`${room} was damaged, and has been deleted. Its file is now ${setAside(dataDir, file)}`);
      return DELETED;
    }
    log(`${room} is damaged: ${file}`);
    return problemAnswer(DAMAGED);
  }
}
