// The one way out. It has no key, and no replay for one who could still learn the board from it.
import { byMinesThenTime, DAILY_LEVELS, type DailyBoard, dailyIdOf } from "../../contract/dailies";
import { endOf, mondayOf, sundayOf } from "../../contract/days";
import type { Group, GroupBoard } from "../../contract/types";
import { isoTime } from "../iso-time";
import { byPoints, finishedAmong, isSettled, ranked, scoresOf, winnersOf } from "./points";
import type { Archive, GroupState, Who } from "./state";

/** A party is offered for so long after its start, or its latest podium. */
const PARTY_OFFERED_MS = 3 * 60 * 60 * 1000;

export interface Looking {
  readonly who: Who;
  readonly day: string;
  readonly origin: string;
  readonly now: number;
}

/** Namesakes are numbered in order of arrival. */
function namesIn({ members }: GroupState): Map<number, string> {
  const seen = new Map<string, number>();
  return new Map(
    members.map(({ member, name }) => {
      const count = (seen.get(name) ?? 0) + 1;
      seen.set(name, count);
      return [member, count > 1 ? `${name} (${count})` : name];
    }),
  );
}

export function view(state: GroupState, archive: Archive, looking: Looking): Group {
  const { who, day, origin, now } = looking;
  const names = namesIn(state);
  const named = (member: number) => ({ member, name: names.get(member)! });
  const isHere = ({ member }: { member: number }) => names.has(member);

  function tableOf(board: DailyBoard): GroupBoard {
    const raceId = dailyIdOf(board);
    const closed = now >= endOf(day);
    const tries = archive.triesAt(raceId);
    const done = finishedAmong(tries);
    const mayWatch = closed || done.some(({ member }) => member === who.member);
    const finished = ranked(done, (one, other) => byMinesThenTime(one.finish, other.finish)).map(
      ({ rank, member, gameId, finish: { mines, elapsedMs, ownClock } }) => ({
        rank,
        ...named(member),
        mines,
        elapsedMs,
        ownClock,
        gameId: mayWatch ? gameId : null,
      }),
    );
    const nothingYet = { mines: null, elapsedMs: null, ownClock: false, gameId: null };
    const begun = tries
      .filter(({ finish }) => !finish)
      .map(({ member }) => ({ rank: null, ...named(member), ...nothingYet }));
    return { level: board.level, raceId, closed, results: [...finished, ...begun] };
  }

  const from = mondayOf(day);
  const scores = archive.settledWeek(from) ?? scoresOf(from, archive);
  // A view writes nothing, so a week that has ended since the last change is settled in passing.
  const justSettled = state.openWeeks
    .filter((monday) => isSettled(monday, now))
    .map((monday) => winnersOf(monday, scoresOf(monday, archive)))
    .reverse();
  const url = `${origin}/group/${state.id}`;
  return {
    id: state.id,
    url,
    name: state.name,
    inviteUrl: who.isOwner ? `${url}#${state.invite}` : null,
    you: { member: who.member, isOwner: who.isOwner },
    members: state.members.map(({ member, times, partyWins, partyPoints }) => ({
      ...named(member),
      isOwner: member === state.owner,
      bestMs: {
        pocket: times.pocket?.bestMs ?? null,
        intermediate: times.intermediate?.bestMs ?? null,
      },
      partyWins,
      partyPoints,
    })),
    day: { date: day, boards: DAILY_LEVELS.map((level) => tableOf({ level, day })) },
    week: {
      from,
      to: sundayOf(day),
      settled: isSettled(from, now),
      standings: ranked(scores, byPoints)
        .filter(isHere)
        .map(({ rank, member, points, days }) => ({ rank, ...named(member), points, days })),
    },
    winners: [...justSettled, ...state.winners]
      .map((week) => ({ ...week, members: week.members.map(named).filter(isHere) }))
      .filter(({ members }) => members.length > 0),
    parties: state.parties
      .filter(({ host, activeAt }) => names.has(host) && now - activeAt < PARTY_OFFERED_MS)
      .map(({ id, host, startedAt }) => ({
        id,
        host: names.get(host)!,
        startedAt: isoTime(startedAt),
      })),
    podiums: state.podiums
      .filter(({ places }) => places.length > 0)
      .map(({ endedAt, places }) => ({
        endedAt: isoTime(endedAt),
        places: places.map((place) => ({
          ...place,
          name: names.get(place.member ?? 0) ?? place.name,
        })),
      })),
  };
}
