import { rivalSlot } from "../../../core/player/contests";
import { factAbout } from "../../../core/player/facts";
import { ledger } from "../../browser";
import { addressOf, keyInAddress } from "../../ui/address";

/** The keys that this page holds for a duel. Each follows its fighter into a rematch. */
export interface SeatKeys {
  own?: string | undefined;
  /** The other fighter's, which only the duel's creator has: to send, or to play on this screen. */
  other?: { key: string; sameScreen: boolean } | undefined;
}

function rivalIn(id: string): SeatKeys["other"] {
  const { key, isOnThisScreen = false } = factAbout(ledger.facts, "key", rivalSlot(id)) ?? {};
  return key ? { key, sameScreen: isOnThisScreen } : undefined;
}

export const keptSeatKeys = (id: string): SeatKeys => ({
  own: ledger.keyTo(id),
  other: rivalIn(id),
});

/** Whether the address is an invitation that was made in this browser. */
export function isOwnInvitation(id: string): boolean {
  const { own, other } = keptSeatKeys(id);
  return own !== undefined && other !== undefined && other.key === keyInAddress();
}

/** The link's keys, or else those kept in the browser. */
export function seatKeysFor(id: string): SeatKeys {
  const own = keyInAddress();
  const second = /^#\w+~(\w+)/.exec(location.hash)?.[1];
  if (second) return { own, other: { key: second, sameScreen: true } };
  return !own || own === ledger.keyTo(id) || isOwnInvitation(id) ? keptSeatKeys(id) : { own };
}

/** Keeps keys that are known to be right, and returns the address to show. */
export async function keepSeatKeys(id: string, { own, other }: SeatKeys): Promise<string> {
  // Both links of a script's duel may be opened in one browser, and neither may oust the other.
  if (own && own === keyInAddress() && (ledger.keyTo(id) ?? own) !== own)
    return `/d/${id}${location.hash}`;
  if (!own) return `/d/${id}`;
  const stored = await Promise.all([
    ledger.keepKey(id, own),
    !other || ledger.keepKey(rivalSlot(id), other.key, other.sameScreen),
  ]);
  const address = addressOf("d", id, own, stored.every(Boolean));
  return other?.sameScreen && address.includes("#") ? `${address}~${other.key}` : address;
}
