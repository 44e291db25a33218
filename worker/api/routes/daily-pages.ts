import type * as z from "zod";
import { isDailyId } from "../../../core/contract/dailies";
import { invalid, ok, type Result } from "../../../core/contract/result";
import { newTry } from "../../../core/contract/schemas/group-requests";
import type { Deal } from "../../../core/engine/game/sync";
import { idFrom, isId, isKey } from "../../../core/random/tokens";
import { ask } from "../../rooms/shared/ask";
import { hashOf, MISSING_KEY } from "../../rooms/shared/tokens";
import { type Call, operation } from "../operation";
import { askRace } from "./daily";

const NO_DAILY = invalid("This route is for a daily race.");
const UNFIT_KEY = invalid("A try's key is 22 random letters and digits.");

/** Groups list it before its game is made, so that the clock runs for none of that. */
async function beginTry(call: Call<z.output<typeof newTry>, unknown>): Promise<Result<Deal>> {
  const { env, caller, body } = call;
  if (!isDailyId(call.id)) return NO_DAILY;
  if (caller.key === null) return MISSING_KEY;
  if (!isKey(caller.key)) return UNFIT_KEY;
  const invitation = await askRace(env, call.id, (room) => room.inviteToTry());
  if (!invitation.ok) return invitation;
  const { course, ...race } = invitation.value;
  const id = idFrom("try", race.id, caller.key);
  const asked = body.groups.filter((group) => isId(group.id));
  const listed = await Promise.all(
    asked.map(({ id: group, key }) =>
      ask(env.GROUPS, group, (room) => room.listTry({ ...caller, key }, race.id, id)),
    ),
  );
  // A group that is down keeps nobody from playing. The page shows it the try when it is back.
  const groups = asked.filter((_group, index) => listed[index]!.ok).map((group) => group.id);
  const order = {
    id,
    keyHash: hashOf(caller.key),
    settings: { ...course.settings, lives: null },
    layout: course.layout,
    race: { ...race, isCounted: true },
    moves: [{ action: "open", ...course.start }],
    minesInPage: true,
    groups,
  } as const;
  const begun = await ask(env.GAMES, id, (room) => room.beginTry(order, caller.origin));
  if (!begun.ok) return begun;
  const { confirmed, finish } = begun.value;
  if (finish)
    await Promise.all(
      groups.map((group) => ask(env.GROUPS, group, (room) => room.finishTry(race.id, id, finish))),
    );
  return ok({ id, confirmed });
}

/** The routes of the daily's page. The API's description leaves them out. */
export const DAILY_PAGE_OPERATIONS = [
  operation({
    name: "readDaily",
    method: "get",
    path: "/races/:id/board",
    noun: "race",
    summary: "Read a daily's counts, and once it has closed its board",
    handle: async ({ env, id }) =>
      isDailyId(id) ? askRace(env, id, (room) => room.readDaily()) : NO_DAILY,
  }),
  operation({
    name: "beginTry",
    method: "post",
    path: "/races/:id/tries",
    noun: "race",
    summary: "Make the game that follows from this key, unless it is there, and list it in groups",
    key: "required",
    allowance: "CREATIONS",
    body: newTry,
    handle: beginTry,
  }),
  operation({
    name: "readTry",
    method: "get",
    path: "/games/:id/try",
    noun: "game",
    summary: "Read how a try was timed, once it has been counted",
    key: "required",
    handle: ({ env, id, caller }) => ask(env.GAMES, id, (room) => room.readTry(caller)),
  }),
];
