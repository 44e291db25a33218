import { addressWithKeptKey, keptKey, keyInAddress } from "../../client/keys";
import { isRecord, Stored } from "../../store/item";

/** The keys that this page holds for a duel. Each follows its fighter into a rematch. */
export interface SeatKeys {
  own?: string | undefined;
  /** The other fighter's, which only the duel's creator has: to send, or to play on this screen. */
  other?: { key: string; sameScreen: boolean } | undefined;
}

const MOST_DUELS = 200;

const others = new Stored<Record<string, SeatKeys["other"]>>("duel-rivals", (found) =>
  isRecord(found) ? (found as Record<string, SeatKeys["other"]>) : {},
);

export const keptSeatKeys = (id: string): SeatKeys => ({
  own: keptKey(id),
  other: others.value[id],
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
  return !own || own === keptKey(id) || isOwnInvitation(id) ? keptSeatKeys(id) : { own };
}

/** Keeps keys that are known to be right, and returns the address to show. */
export function keepSeatKeys(id: string, { own, other }: SeatKeys): string {
  // Both links of a script's duel may be opened in one browser, and neither may oust the other.
  if (own && own === keyInAddress() && (keptKey(id) ?? own) !== own)
    return `/d/${id}${location.hash}`;
  const address = addressWithKeptKey("d", id, own);
  if (!other) return address;
  others.update((kept) =>
    Object.fromEntries(Object.entries({ ...kept, [id]: other }).slice(-MOST_DUELS)),
  );
  return other.sameScreen && address.includes("#") ? `${address}~${other.key}` : address;
}
