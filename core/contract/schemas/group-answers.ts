import * as z from "zod";
import { DAILY_LEVELS } from "../dailies";
import { count, openWord } from "./answers";

const named = { member: count, name: z.string() };
const date = z.string().describe("YYYY-MM-DD.");
const bestMs = count.nullable();

const member = z
  .object({
    ...named,
    isOwner: z.boolean(),
    bestMs: z
      .object({ pocket: bestMs, intermediate: bestMs })
      .describe("The best daily without a mine, by level."),
    partyWins: count,
    partyPoints: count,
  })
  .meta({ id: "Member" });

const result = z
  .object({
    rank: count.nullable().describe("By fewest mines, and then by time. Null until finished."),
    ...named,
    mines: count.nullable().describe("How many were hit."),
    elapsedMs: count.nullable(),
    ownClock: z.boolean().describe("The line was down at the end, so the page timed it."),
    gameId: z
      .string()
      .nullable()
      .describe("Of a finished try, once the reader has finished the board or it has closed."),
  })
  .meta({ id: "GroupResult" });

const board = z
  .object({
    level: openWord(DAILY_LEVELS),
    raceId: z.string(),
    closed: z.boolean(),
    results: z.array(result),
  })
  .meta({ id: "GroupBoard" });

const week = z
  .object({
    from: date,
    to: date,
    settled: z.boolean().describe("Once its Sunday has ended everywhere."),
    standings: z.array(z.object({ rank: count, ...named, points: count, days: count })),
  })
  .meta({ id: "GroupWeek" });

const podium = z
  .object({
    endedAt: z.string().describe("An ISO time."),
    places: z.array(
      z.object({
        rank: count,
        member: count.nullable().describe("Null for a guest."),
        name: z.string(),
        points: count,
      }),
    ),
  })
  .meta({ id: "GroupPodium" });

export const group = z
  .object({
    id: z.string(),
    url: z.string().describe("Its page, which shows nothing without a key or the invite."),
    name: z.string(),
    inviteUrl: z.string().nullable().describe("Only its owner is shown it."),
    you: z.object({ member: count.nullable(), isOwner: z.boolean() }),
    members: z.array(member),
    day: z.object({ date, boards: z.array(board) }),
    week: week.describe("The one that the day is in."),
    winners: z
      .array(z.object({ from: date, points: count, members: z.array(z.object(named)) }))
      .describe("Of settled weeks, the latest first."),
    parties: z
      .array(z.object({ id: z.string(), host: z.string(), startedAt: z.string() }))
      .describe("Those that members started or played lately."),
    podiums: z.array(podium).describe("The latest first."),
  })
  .meta({ id: "Group" });

export const createdGroup = group
  .extend({
    key: z.string().describe("The owner's. Shown only here."),
    invite: z.string().describe("Sent as a key is, it reads the group and joins it."),
    inviteUrl: z.string(),
  })
  .meta({ id: "CreatedGroup" });

export const membership = z
  .object({ member: count, key: z.string().describe("Shown only here.") })
  .meta({ id: "Membership" });
