import type { Refs, Report } from "../../../core/contract/commands";
import { ok, type Result } from "../../../core/contract/result";
import { isMove } from "../../../core/engine/game/apply";
import { snapshotOf, termsOf } from "../../../core/engine/game/state";
import type { Confirmed } from "../../../core/engine/game/sync";
import { view } from "../../../core/engine/game/view";
import type { Env } from "../env";
import { guarded } from "../shared/faults";
import { Audience } from "./live/audience";
import { CatchUp } from "./live/catch-up";
import { Presence } from "./live/presence";
import { PartyReporter } from "./party-reporter";
import { type Outcome, playCommand, playReport } from "./play";
import { type GameRecord, nowIn } from "./record";
import type { RoomOfGame } from "./room";
import { GameTasks } from "./tasks";

/** What HTTP and the socket have in common: storing a change, and telling everyone of it. */
export class Host {
  readonly audience: Audience;
  readonly presence: Presence;
  readonly tasks: GameTasks;
  readonly catchUp = new CatchUp();
  readonly #room: RoomOfGame;
  readonly #party: PartyReporter;

  constructor(env: Env, room: RoomOfGame) {
    this.#room = room;
    this.#party = new PartyReporter(env, room);
    this.audience = new Audience(room.sockets);
    this.presence = new Presence(room.sockets, this.audience);
    this.tasks = new GameTasks(env, room, this.audience);
  }

  /** The runtime holds back answers and messages until the row is safely written. */
  store(record: GameRecord, outcome: Outcome, keyHash?: string): Result<unknown> {
    if (!outcome.ok || !outcome.value) return outcome;
    const { reportsTo, isTeamwork } = termsOf(record.state);
    const row = isTeamwork ? { ...outcome.value, keyHash } : outcome.value;
    // The rules put an end to these, but not to pauses and wasted clicks.
    const isBounded = row.events.some(
      (event) => isMove(event) || !["click", "clock", "lives"].includes(event.type),
    );
    const stored = isBounded
      ? ok(this.#room.journal.append(row))
      : this.#room.appendWithinLimit(row);
    if (!stored.ok) return stored;
    this.tasks.afterChange(record);
    if (reportsTo === "party" && row.events.some(isMove)) this.#party.noteProgress(record);
    this.audience.showRow(record, row);
    return stored;
  }

  /** A socket whose key no longer plays goes on as a watcher's. */
  changeKeys(record: GameRecord, keyHashes: string[]): void {
    const { journal, sockets } = this.#room;
    journal.append({ type: "keys", keyHashes });
    for (const socket of sockets.all()) {
      const guest = sockets.guestOf(socket);
      if (!keyHashes.includes(guest.keyHash ?? ""))
        sockets.remember(socket, { ...guest, plays: false });
    }
    this.presence.announce(record);
  }

  takeReport(record: GameRecord, report: Report, keyHash?: string): Result<unknown> {
    if (report.playerId === record.maker?.playerId) this.catchUp.end();
    return this.store(record, playReport(record, report), keyHash);
  }

  /** The first who is not its maker makes a game shared, which tells the maker's page to report. */
  welcome(record: GameRecord, playerId?: string): void {
    const { maker, state } = record;
    if (maker === null || state.shared || playerId === maker.playerId) return;
    // Where that cannot be stored, the visitor still gets to look.
    const stored = guarded("a visit", () =>
      this.store(record, playCommand(record, { type: "share" })),
    );
    const { sockets } = this.#room;
    const isMakers = (socket: WebSocket) => sockets.guestOf(socket).id === maker.playerId;
    if (stored.ok && sockets.all().some(isMakers)) this.catchUp.begin();
  }

  /** Players who leave together each take the other to be staying, so neither page pauses. */
  pauseIfDeserted(record: GameRecord, leaving: WebSocket): Result<unknown> {
    const { shared, game } = record.state;
    const isDeserted =
      shared &&
      game.status() === "playing" &&
      this.presence.of(record, leaving).players.length === 0;
    return isDeserted
      ? this.store(record, playCommand(record, { type: "pause", paused: true }))
      : ok(null);
  }

  /** For a page that has shown the key. */
  confirm(record: GameRecord, playerId: string, origin: string): Confirmed {
    const [{ state, revision }, now] = [record, nowIn(record)];
    return {
      revision,
      refs: this.refsOf(record, playerId),
      now,
      keptMs: Math.min(this.#room.schedule.expiryOf(record) - Date.now(), Number.MAX_SAFE_INTEGER),
      game: state.minesInPage
        ? { snapshot: snapshotOf(state) }
        : { view: view(state, { origin, now }) },
      presence: { ...this.presence.of(record), you: playerId },
    };
  }

  /** A player's tabs name themselves after the player. */
  refsOf({ refs }: GameRecord, playerId: string): Refs {
    return refs.filter(([client]) => client.startsWith(playerId));
  }
}
