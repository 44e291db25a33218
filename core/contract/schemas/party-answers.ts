import * as z from "zod";
import { GAME_STATUSES, GRADES, PARTY_MODES, PARTY_STATUSES } from "../words";
import { count, openWord } from "./answers";

const key = z.string().describe("Shown only here. Send it as `Authorization: Bearer KEY`.");

export const partyPlayer = z
  .object({
    player: count.describe("From 1, in order of arrival."),
    name: z.string(),
    points: count,
    rank: count.describe("By points. Equals share one."),
    present: z.boolean().describe("Whether they have a socket on the party, or have just asked."),
    inRound: z.boolean().describe("False for one who came too late for the latest round."),
    progress: z.number().describe("From 0 to 1: the safe cells opened, of those the start left."),
    opened: count.describe("The cells that they opened themselves in this round."),
    hits: count,
    place: count.nullable().describe("Null for one who opened nothing, and until it is decided."),
    timeMs: count.nullable().describe("From the round's start to the cleared board."),
    gained: count.describe("The points from this round, once it has ended."),
    frozenMs: count,
    gameId: z.string().nullable().describe("Once the round has ended; in co-op, once it starts."),
    board: z
      .array(z.string())
      .nullable()
      .describe("A board still in play, shown to a player who has finished."),
  })
  .meta({ id: "PartyPlayer" });

export const party = z
  .object({
    id: z.string(),
    url: z.string().describe("The page to join or watch."),
    status: openWord(PARTY_STATUSES),
    round: count.describe("0 in the lobby."),
    rounds: count,
    mode: openWord(PARTY_MODES),
    height: count,
    width: count,
    mines: count,
    noGuess: z.boolean(),
    grade: openWord(GRADES).nullable(),
    roundSeconds: count,
    now: z.string().describe("The server's clock, as an ISO time."),
    startsAt: z.string().nullable().describe("The end of this round's countdown."),
    endsAt: z.string().nullable(),
    team: z
      .object({ status: openWord(GAME_STATUSES), livesLeft: count })
      .nullable()
      .describe("How a co-op round stands."),
    final: z
      .array(partyPlayer.pick({ player: true, name: true, points: true, rank: true }))
      .nullable()
      .describe("The standings after the last round, with those who have left since."),
    host: count.nullable().describe("The player who hosts, unless the host does not play."),
    watchers: count,
    groupId: z.string().nullable().describe("The group that it was started from."),
    you: z
      .object({ player: count.nullable(), isHost: z.boolean() })
      .nullable()
      .describe("Whose key was sent."),
    gameId: z.string().nullable().describe("With a player's key: their game, once it has started."),
    players: z.array(partyPlayer),
  })
  .meta({ id: "Party" });

export const createdParty = party.extend({ key }).meta({ id: "CreatedParty" });

export const seat = z.object({ player: count, key }).meta({ id: "PartySeat" });
