import { DurableObject } from "cloudflare:workers";
import { dailyBoardOf, type Finish } from "../../../core/contract/dailies";
import { mondayOf, utcDayAt } from "../../../core/contract/days";
import type { GroupMessage } from "../../../core/contract/live";
import { andThen, mapped, ok, refused, type Result } from "../../../core/contract/result";
import type { Group } from "../../../core/contract/types";
import { apply, type GroupEvent } from "../../../core/engine/group/apply";
import {
  decide,
  type GroupCommand,
  OWNER_ONLY,
  type PartyEnding,
  takeEnding,
} from "../../../core/engine/group/decide";
import { beatsUsual, isSettled, scoresOf, winnersOf } from "../../../core/engine/group/points";
import { type GroupState, memberOf, startGroup, type Who } from "../../../core/engine/group/state";
import { view } from "../../../core/engine/group/view";
import type { Env } from "../env";
import { answerWatcher } from "../shared/inbox";
import { type Caller, Room } from "../shared/room";
import type { Visitor } from "../shared/sockets";
import { Throttle } from "../shared/throttle";
import { hashOf, MISSING_KEY, WRONG_KEY } from "../shared/tokens";
import { StoredArchive } from "./archive";

const DAY_MS = 24 * 60 * 60 * 1000;
const KEPT_MS = 400 * DAY_MS;
/** Looking keeps a group too, but is noted only when nothing else has been for this long. */
const VISIT_AFTER_MS = 30 * DAY_MS;
/** Each page that is told of a change reads the group again. */
const REST_MS = 1000;

const MEMBERS_ONLY = refused("wrong_key", "That takes a member's key.");

function whoIs(state: GroupState, { key, isAdmin }: Caller): Result<Who> {
  if (isAdmin) return ok({ isOwner: true, member: null });
  if (key === null) return MISSING_KEY;
  const hash = hashOf(key);
  if (hash === state.makerKeyHash) return ok({ isOwner: true, member: null });
  if (hash === hashOf(state.invite)) return ok({ isOwner: false, member: null });
  const member = state.members.find(({ keyHash }) => keyHash === hash)?.member;
  return member ? ok({ isOwner: member === state.owner, member }) : WRONG_KEY;
}

/** A group's members and tables. Results reach it only from the rooms of games and parties. */
export class GroupRoom extends DurableObject<Env> {
  readonly #room: Room<GroupState, GroupEvent, Visitor, GroupMessage> = new Room(
    this.ctx,
    this.env,
    {
      noun: "group",
      apply: (state, event) => void Object.assign(state, apply(state, event)),
      versionOf: ({ version }) => version,
      visitAfterMs: VISIT_AFTER_MS,
      tasks: () => ({
        neededUntil: () => this.#room.journal.touchedAt() + KEPT_MS,
        nextDueAt: () => Infinity,
        perform() {},
      }),
    },
  );
  readonly #archive = new StoredArchive(this.ctx.storage);
  readonly #telling = new Throttle(REST_MS, () => this.#tell(this.#room.sockets.all()));

  create(made: { id: string; name: string; invite: string }, maker: Caller): Result<Group> {
    const state = startGroup({ ...made, makerKeyHash: hashOf(maker.key!) });
    return this.#room.create(
      () => ok({ state, event: null }),
      () => this.read(maker),
    );
  }

  read(caller: Caller, day = utcDayAt(Date.now())): Result<Group> {
    return this.#as(caller, (state, who) =>
      ok(view(state, this.#archive, { who, day, origin: caller.origin, now: Date.now() })),
    );
  }

  /** Answers with the number of the member who has this key, whether new or not. */
  join(caller: Caller, name: string, keyHash: string): Result<number> {
    return this.#as(caller, (state, who) =>
      mapped(
        this.#obey(state, { type: "join", name, keyHash }, who),
        () => state.members.find((member) => member.keyHash === keyHash)!.member,
      ),
    );
  }

  command(caller: Caller, command: GroupCommand): Result<unknown> {
    return this.#as(caller, (state, who) => this.#obey(state, command, who));
  }

  remove(caller: Caller): Promise<Result<unknown>> {
    return this.#room.remove(caller, (state) =>
      andThen(whoIs(state, caller), ({ isOwner }) => (isOwner ? ok(null) : OWNER_ONLY)),
    );
  }

  /** Only a member's first try at a board is listed, and no try for two members. */
  listTry(caller: Caller, raceId: string, gameId: string): Result<unknown> {
    return this.#asMember(caller, (_state, member) => {
      const tries = this.#archive.triesAt(raceId);
      if (tries.some((each) => each.member === member || each.gameId === gameId)) return ok(null);
      return ok(
        this.#change(() => this.#archive.keepTries(raceId, [...tries, { member, gameId }])),
      );
    });
  }

  /** For a try's game, which may tell it twice. */
  finishTry(raceId: string, gameId: string, result: Finish): Result<unknown> {
    return this.#room.enter((state) => {
      const { level, day } = dailyBoardOf(raceId)!;
      const week = mondayOf(day);
      const tries = this.#archive.triesAt(raceId);
      const own = tries.find((each) => each.gameId === gameId);
      if (!own || own.finish || isSettled(week, Date.now())) return ok(null);
      // A time that only the page vouches for sets no best, and no usual time.
      const cleanMs = result.mines === 0 && !result.ownClock ? result.elapsedMs : null;
      const latestMs = memberOf(state, own.member)?.times[level]?.latestMs ?? [];
      const finish = { ...result, beatsUsual: cleanMs !== null && beatsUsual(cleanMs, latestMs) };
      const after = tries.map((each) => (each === own ? { ...own, finish } : each));
      return ok(
        this.#change(() => {
          this.#settle(state);
          this.#archive.keepTries(raceId, after);
          this.#room.journal.append({ type: "finished", member: own.member, level, week, cleanMs });
        }),
      );
    });
  }

  /** The name under which a member sits at a party: a new one, or one of the group's. */
  nameFor(caller: Caller, partyId?: string): Result<string> {
    return this.#asMember(caller, (state, member) =>
      partyId === undefined || state.parties.some(({ id }) => id === partyId)
        ? ok(memberOf(state, member)!.name)
        : refused("not_found", "This group has no such party."),
    );
  }

  /** The first seat is the host's, and lists the party. */
  noteSeat(caller: Caller, partyId: string, player: number): Result<unknown> {
    return this.#asMember(caller, (state, member): Result<unknown> => {
      const party = state.parties.find(({ id }) => id === partyId);
      if (party?.seats[player] === member) return ok(null);
      return this.#change(() => {
        if (!party)
          this.#room.journal.append({ type: "party", id: partyId, host: member, at: Date.now() });
        return this.#room.appendWithinLimit({ type: "seated", partyId, player, member });
      });
    });
  }

  /** For a party's room, which may tell it twice. */
  endParty(partyId: string, ending: PartyEnding): Result<unknown> {
    return this.#room.enter((state) => {
      const event = takeEnding(state, partyId, ending);
      return ok(event && this.#change(() => this.#room.journal.append(event)));
    });
  }

  /** For a party's room that has been deleted. Its podiums stay. */
  dropParty(partyId: string): Result<unknown> {
    return this.#room.enter(({ parties }) => {
      if (!parties.some(({ id }) => id === partyId)) return ok(null);
      return ok(this.#change(() => this.#room.journal.append({ type: "dropped", partyId })));
    });
  }

  /** The socket says only that something has changed, and so needs no key. */
  override fetch(request: Request): Response {
    return this.#room.connect(request, {}, (_state, socket) => this.#tell([socket]));
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    answerWatcher(this.#room.sockets, socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#room.sockets.release(socket);
  }

  override alarm(): Promise<void> {
    return this.#room.schedule.ring();
  }

  #as<Value>(caller: Caller, work: (state: GroupState, who: Who) => Result<Value>): Result<Value> {
    return this.#room.enter((state) => andThen(whoIs(state, caller), (who) => work(state, who)));
  }

  #asMember<Value>(caller: Caller, work: (state: GroupState, member: number) => Result<Value>) {
    return this.#as(caller, (state, { member }) =>
      member === null ? MEMBERS_ONLY : work(state, member),
    );
  }

  #obey(state: GroupState, command: GroupCommand, who: Who): Result<unknown> {
    return andThen(decide(state, command, who), (event): Result<unknown> => {
      if (!event) return ok(null);
      return this.#change(() => {
        // There are no more removals than arrivals, and nobody is ever kept from leaving.
        if (event.type !== "removed") return this.#room.appendWithinLimit(event);
        this.#settle(state);
        this.#archive.dropTriesOf(event.member);
        return ok(this.#room.journal.append(event));
      });
    });
  }

  /** Before any table changes, the weeks that have ended are fixed as they stand. */
  #settle({ openWeeks }: GroupState): void {
    for (const monday of openWeeks.filter((week) => isSettled(week, Date.now()))) {
      const scores = scoresOf(monday, this.#archive);
      this.#archive.keepWeek(monday, scores);
      this.#room.journal.append({ type: "settled", winners: winnersOf(monday, scores) });
    }
  }

  /** The journal and the archive change together or not at all. */
  #change<Value>(write: () => Value): Value {
    try {
      const value = this.ctx.storage.transactionSync(write);
      if (this.#room.sockets.all().length > 0) this.#telling.ask();
      return value;
    } catch (error) {
      this.#room.journal.forget();
      throw error;
    }
  }

  #tell(sockets: readonly WebSocket[]): void {
    this.#room.sockets.send(sockets, { type: "changed" });
  }
}
