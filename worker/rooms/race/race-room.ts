import { DurableObject } from "cloudflare:workers";
import type { RaceMessage } from "../../contract/live";
import { ok, type Result } from "../../contract/result";
import type { Race as RaceView } from "../../contract/types";
import { Instant } from "../../domain/instant";
import { Race } from "../../domain/race/race";
import type { Env } from "../env";
import { hearWatcher } from "../shared/inbox";
import { Room } from "../shared/room";
import type { Visitor } from "../shared/sockets";
import { createDaily, createRace, type NewRace } from "./create";
import {
  applyToRace,
  type Entrant,
  isNews,
  type RaceEvent,
  type RaceRecord,
  type Report,
} from "./record";
import { raceView } from "./view";

const admitTo = (record: RaceRecord) => Race.restore(record).admit(Instant.at(Date.now()));

/** One board and its standings. Each entry is a game of its own, so no move passes through here. */
export class RaceRoom extends DurableObject<Env> {
  readonly #room: Room<RaceRecord, RaceEvent, Visitor, RaceMessage> = new Room(this.ctx, this.env, {
    noun: "race",
    apply: applyToRace,
    duties: () => ({
      neededUntil: ({ closesAt }) => closesAt,
      nextDueAt: ({ closesAt }) => (Date.now() < closesAt ? closesAt : Infinity),
      perform: (record) => this.#show(record),
    }),
  });

  create(order: NewRace, origin: string): Result<RaceView> {
    return this.#room.create(
      () => createRace(order),
      (record) => ok(raceView(record, origin, 0)),
    );
  }

  openDaily(id: string, during: number): Result<null> {
    return this.#room.create(
      () => createDaily(id, during),
      () => ok(null),
    );
  }

  read(origin: string, after: number): Result<RaceView> {
    return this.#room.enter((record) => ok(raceView(record, origin, after)));
  }

  /** What a new entry's game is made from, while there is a place for one. */
  invite(): Result<Pick<RaceRecord, "id" | "course" | "closesAt">> {
    return this.#room.enter((record) => {
      const admitted = admitTo(record);
      return admitted.ok
        ? ok({ id: record.id, course: record.course, closesAt: record.closesAt })
        : admitted;
    });
  }

  /** Lists a game that has been made, and answers with its entry's number. */
  list(entrant: Omit<Entrant, "enteredAt">): Result<number> {
    return this.#room.enter((record) => {
      const admitted = admitTo(record);
      if (admitted.ok)
        this.#store(record, { type: "entered", entrant: { ...entrant, enteredAt: Date.now() } });
      return admitted;
    });
  }

  /** It is taken after the close too, since the game itself ended before it. */
  report(gameId: string, report: Report): Result<null> {
    return this.#room.enter((record) => {
      const index = record.entries.findIndex((entrant) => entrant.gameId === gameId);
      const known = record.entries[index];
      if (known && isNews(known, report)) this.#store(record, { type: "reported", index, report });
      return ok(null);
    });
  }

  override fetch(request: Request): Response {
    return this.#room.connect(request, {}, (record, socket) => this.#show(record, [socket]));
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    hearWatcher(this.#room.sockets, socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#room.sockets.release(socket);
  }

  override alarm(): Promise<void> {
    return this.#room.schedule.ring();
  }

  #store(record: RaceRecord, event: RaceEvent): void {
    this.#room.journal.append(event);
    this.#show(record);
  }

  #show(record: RaceRecord, to = this.#room.sockets.all()): void {
    this.#room.sockets.sendWithLinks(to, (origin) => ({
      type: "race",
      race: raceView(record, origin, 0),
    }));
  }
}
