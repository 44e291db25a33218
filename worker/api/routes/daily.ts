import { dailyBoardOf, dailyIdOf, levelNamed } from "../../../core/contract/dailies";
import { beginningOf, isDay, isUnderWay, utcDayAt } from "../../../core/contract/days";
import { isSwitchedOff } from "../../../core/contract/hosting";
import { refused, type Refused, type Result } from "../../../core/contract/result";
import type { Env } from "../../rooms/env";
import type { RaceRoom } from "../../rooms/race/race-room";
import { ask, type Remote } from "../../rooms/shared/ask";
import { notFound } from "../../rooms/shared/room";

const SWITCHED_OFF = refused("not_found", "The daily race is switched off on this server.");

const isDailyOn = ({ DAILY_RACE = "on" }: Env) => !isSwitchedOff(DAILY_RACE);

const isMissing = (answer: Result<unknown> | Response) =>
  answer instanceof Response
    ? answer.status === 404
    : !answer.ok && answer.refusal.code === "not_found";

/** Asks a race, which may be a day's own: the first request that misses that one makes it. */
export async function askRace<Answer extends Result<unknown> | Response>(
  env: Env,
  given: string,
  question: (room: Remote<RaceRoom>) => Promise<Answer>,
): Promise<Answer | Refused> {
  const now = Date.now();
  const level = levelNamed(given);
  if (level && !isDailyOn(env)) return SWITCHED_OFF;
  const id = level ? dailyIdOf({ level, day: utcDayAt(now) }) : given;
  const board = dailyBoardOf(id);
  if (board && (!isDay(board.day) || now < beginningOf(board.day))) return notFound("race");

  const answer = await ask(env.RACES, id, question);
  if (!board || !isUnderWay(board.day, now) || !isDailyOn(env) || !isMissing(answer)) return answer;
  const opened = await ask(env.RACES, id, (room) => room.openDaily(id));
  return opened.ok ? ask(env.RACES, id, question) : opened;
}
