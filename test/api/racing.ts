import { expect } from "vitest";
import { created, get, open } from "./client";

/** Opening column 2 and then 4 wins it; column 1 or 3 loses. */
export const COURSE = { layout: [".*.*."], start: { row: 0, column: 0 } };
export const WIN = [open(0, 2), open(0, 4)];
export const LOSE = open(0, 1);

export const newRace = (body = COURSE) => created("/races", body);
export const enter = ({ id }, name = "Runner") => created(`/races/${id}/entries`, { name });
export const readRace = async ({ id }, after = 0) =>
  (await get(`/races/${id}?after=${after}`)).body;

/** A game reports after it has answered, so the standings follow a moment later. */
export async function standingsOnce(race, hold) {
  for (let tries = 0; tries < 2000; tries++) {
    const { standings } = await readRace(race);
    if (hold(standings)) return standings;
    await scheduler.wait(10);
  }
  return expect.unreachable("The standings never came.");
}

export const allFinished = (standings) => standings.every(({ status }) => status !== "playing");
