import { type Guest, isStranger, type PartyRecord, type RoomOfParty, whoHolds } from "./record";

/** How long somebody counts as there: after a request, and after a socket's last sign of life. */
const STAY_MS = { request: 12_000, socket: 90_000 };

/** Who is at a party. */
export class Attendance {
  readonly #object: DurableObjectState;
  readonly #sockets: RoomOfParty["sockets"];
  /** Those with no socket. They keep the room awake, so memory is enough. */
  readonly #askedAt = new Map<string, number>();

  constructor(object: DurableObjectState, sockets: RoomOfParty["sockets"]) {
    this.#object = object;
    this.#sockets = sockets;
  }

  /** Answers whether that is news. */
  noteRequest(keyHash: string): boolean {
    const isNews = !this.#askers().includes(keyHash);
    this.#askedAt.set(keyHash, Date.now());
    return isNews;
  }

  /** From now on the socket tells, so that a page which is closed is missed at once. */
  noteSocket(keyHash: string): void {
    this.#askedAt.delete(keyHash);
  }

  /** When the next of those with no socket will have been silent for too long. */
  nextLapseAt(): number {
    this.#askers();
    return Math.min(...this.#askedAt.values()) + STAY_MS.request;
  }

  of(record: PartyRecord) {
    const onSockets = this.#sockets.all().flatMap((socket) => {
      const guest = this.#sockets.guestOf(socket);
      return this.#isAlive(socket, guest) ? [guest.keyHash] : [];
    });
    const all = [...onSockets, ...this.#askers()].map((keyHash) => whoHolds(record, keyHash));
    return {
      present: new Set(all.flatMap(({ player }) => player ?? [])),
      isMakerPresent: all.some(({ isMaker }) => isMaker),
      watchers: all.slice(0, onSockets.length).filter(isStranger).length,
    };
  }

  /** A laptop that is shut leaves its socket open, but its pings stop. */
  #isAlive(socket: WebSocket, { heardAt }: Guest): boolean {
    const pingedAt = this.#object.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
    return Date.now() - Math.max(heardAt, pingedAt) < STAY_MS.socket;
  }

  #askers(): string[] {
    for (const [keyHash, at] of this.#askedAt)
      if (Date.now() - at >= STAY_MS.request) this.#askedAt.delete(keyHash);
    return [...this.#askedAt.keys()];
  }
}
