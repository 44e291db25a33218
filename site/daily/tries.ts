// The player's first tries at the daily boards, and the groups that are told of them.
import type { Answer } from "../../core/client/answer";
import { dailyCallsOver } from "../../core/client/dailies";
import { LIMITS } from "../../core/contract/limits";
import type { GroupBoard } from "../../core/contract/types";
import type { Deal } from "../../core/engine/game/sync";
import { firstTryAt, groupsOf, type OwnGroup, resultAt } from "../../core/player/dailies";
import { drawKey, keyFrom } from "../../core/random/tokens";
import { ledger, network } from "../browser";
import { ledgerSync } from "../ledger-sync";
import { secureRandom } from "../random";

export const dailyApi = dailyCallsOver(network.send);

const SECRET = "dailies";
/** A try has no standing, and so no number. Entries from before tries were only counted have one. */
const UNNUMBERED = 0;

/** Every try's key follows from it, so a second tab or device gets the same game and no second try. */
function ensureSecret(): string {
  const secret = ledger.keyTo(SECRET) ?? drawKey(secureRandom);
  void ledger.keepKey(SECRET, secret);
  return secret;
}

const addressesOf = (groups: readonly OwnGroup[]) =>
  groups.slice(-LIMITS.groupsPerPlayer).map(({ id, key }) => ({ id, key }));

async function keep(raceId: string, gameId: string, key: string): Promise<boolean> {
  if (firstTryAt(ledger.facts, raceId)) return true;
  const entry = { raceId, gameId, key, number: UNNUMBERED, attempt: 1 };
  return ledger.add([{ ...ledger.next("entered", gameId), ...entry }]);
}

/** Where the try cannot be stored, it rides in the address to outlast a reload. */
export async function beginTry(
  raceId: string,
  onDealt: (deal: Deal) => void,
): Promise<Answer<Deal>> {
  if (!ledger.keyTo(SECRET)) await ledgerSync.catchUp();
  const key = firstTryAt(ledger.facts, raceId)?.key ?? keyFrom(ensureSecret(), raceId);
  const dealt = await dailyApi.beginTry({ id: raceId, key }, addressesOf(groupsOf(ledger.facts)));
  if (!dealt.ok) return dealt;
  onDealt(dealt.value);
  const { id } = dealt.value;
  if (!(await keep(raceId, id, key)))
    history.replaceState(null, "", `/daily/${raceId}#!${id}.${key}`);
  return dealt;
}

export function adoptTryInAddress(raceId: string): void {
  const [, gameId, key] = /^#!(\w+)\.(\w+)/.exec(location.hash) ?? [];
  if (gameId && key) void keep(raceId, gameId, key);
}

export const isTry = ({ number }: { number: number }): boolean => number === UNNUMBERED;

/** For a group that was joined after the try began, or that was down then. It is safe to repeat. */
export async function showTry(group: OwnGroup, board: GroupBoard, member: number): Promise<void> {
  const { raceId, closed, results } = board;
  const entry = firstTryAt(ledger.facts, raceId);
  const listed = results.find((each) => each.member === member);
  const isUpToDate = listed && (listed.rank !== null || !resultAt(ledger.facts, raceId));
  if (closed || !entry || !isTry(entry) || isUpToDate) return;
  await dailyApi.beginTry({ id: raceId, key: entry.key }, addressesOf([group]));
}
