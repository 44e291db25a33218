import type { Report } from "../../../../core/contract/commands";
import { SCRIPT } from "../../../../core/contract/commands";
import type { Presence as PresenceMessage, PresentPlayer } from "../../../../core/contract/live";
import { type GameRecord } from "../record";
import type { RoomOfGame } from "../room";
import type { Audience } from "./audience";

/** How long somebody with no socket counts as present: a script after a move, a page after a report. */
const STAY_MS = { script: 5 * 60_000, page: 12_000 };
const MOST_LISTED = 24;
/** Up to this many sockets hear of each arrival. A crowd hears of several at once. */
const FEW = 8;
const CROWD_DELAY_MS = { least: 200, aSocket: 4 };

/** Who is at a game. */
export class Presence {
  readonly #sockets: RoomOfGame["sockets"];
  readonly #audience: Audience;
  /** Pages whose sockets are blocked. They keep the room awake, so memory is enough. */
  readonly #polling = new Map<string, { name: string | null; until: number }>();
  #isDue = false;

  constructor(sockets: RoomOfGame["sockets"], audience: Audience) {
    this.#sockets = sockets;
    this.#audience = audience;
  }

  of(record: GameRecord, leaving?: WebSocket): Omit<PresenceMessage, "you"> {
    const guests = this.#present(record, leaving).map((socket) => this.#sockets.guestOf(socket));
    const players = new Map<string, PresentPlayer>(
      this.#socketless(record).map((player) => [player.id, player]),
    );
    for (const { id, name, plays } of guests) if (plays) players.set(id, { id, name });
    const watchers = guests.filter(({ id, plays }) => !plays && !players.has(id)).length;
    const unlisted = Math.max(0, players.size - MOST_LISTED);
    return {
      type: "presence",
      players: [...players.values()].slice(0, MOST_LISTED),
      unlisted,
      watchers,
    };
  }

  /** Somebody who comes alone is told nothing; somebody who is left alone is. */
  announce(record: GameRecord, leaving?: WebSocket): void {
    if (this.#isDue) return;
    const count = this.#sockets.all().length;
    if (!leaving && count < 2) return;
    if (count <= FEW) return this.#send(record, this.#present(record, leaving), leaving);
    // The wait grows with the crowd, so the messages a second do not.
    this.#isDue = true;
    const delayMs = Math.max(CROWD_DELAY_MS.least, count * CROWD_DELAY_MS.aSocket);
    setTimeout(() => {
      this.#isDue = false;
      this.#send(record, this.#present(record));
    }, delayMs);
  }

  /** For news of somebody with no socket, which only the site has a use for. */
  announceToPages(record: GameRecord): void {
    const pages = this.#present(record).filter((socket) => this.#sockets.guestOf(socket).isPage);
    if (pages.length > 0) this.#send(record, pages);
  }

  notePoll(record: GameRecord, { playerId, name = null, leaving }: Report): void {
    const left = (this.#polling.get(playerId)?.until ?? 0) - Date.now();
    if (leaving) this.#polling.delete(playerId);
    else if (left > STAY_MS.page / 2) return;
    else this.#polling.set(playerId, { name, until: Date.now() + STAY_MS.page });
    this.announceToPages(record);
  }

  noteSocket(playerId: string): void {
    this.#polling.delete(playerId);
  }

  #present(record: GameRecord, leaving?: WebSocket): WebSocket[] {
    return this.#audience.admitted(record).filter((socket) => socket !== leaving);
  }

  #socketless({ scriptAt }: GameRecord): PresentPlayer[] {
    const now = Date.now();
    for (const [id, { until }] of this.#polling) if (until <= now) this.#polling.delete(id);
    const script = { name: null, until: (scriptAt ?? 0) + STAY_MS.script };
    return [...this.#polling, [SCRIPT, script] as const]
      .filter(([, { until }]) => until > now)
      .map(([id, { name, until }]) => ({ id, name, forMs: until - now }));
  }

  #send(record: GameRecord, to: readonly WebSocket[], leaving?: WebSocket): void {
    const presence = this.of(record, leaving);
    for (const socket of to)
      this.#sockets.send([socket], { ...presence, you: this.#sockets.guestOf(socket).id });
  }
}
