import { addressWithKeptKey, keptKey, keyFor, keyInAddress } from "../../client/keys";
import { isRecord, Stored } from "../../client/storage";

/** The keys that this page holds for a duel. Each follows its fighter into a rematch. */
export interface Hand {
  own?: string | undefined;
  /** The other fighter's, which only the duel's creator has: to send, or to play on this screen. */
  other?: { key: string; sameScreen: boolean } | undefined;
}

const MOST_DUELS = 200;

const others = new Stored<Record<string, Hand["other"]>>("duel-rivals", (found) =>
  isRecord(found) ? (found as Record<string, Hand["other"]>) : {},
);

/** The id of the duel that the lobby offers to go back to, or nothing. */
export const unfinished = new Stored("unfinished-duel", (found) =>
  typeof found === "string" ? found : "",
);

export function handFor(id: string): Hand {
  const own = keyFor(id);
  const second = /^#\w+~(\w+)/.exec(location.hash)?.[1];
  if (second) return { own, other: { key: second, sameScreen: true } };
  return { own, other: own === keptKey(id) ? others.get()[id] : undefined };
}

/** Keeps a hand whose keys are known to be right, and returns the address to show. */
export function keepHand(id: string, { own, other }: Hand): string {
  // A creator who tries the invitation in the same browser must not lose their own seat by it.
  if (own && own === keyInAddress() && (keptKey(id) ?? own) !== own)
    return `/d/${id}${location.hash}`;
  const address = addressWithKeptKey("d", id, own);
  if (!other) return address;
  others.update((kept) =>
    Object.fromEntries(Object.entries({ ...kept, [id]: other }).slice(-MOST_DUELS)),
  );
  return other.sameScreen && address.includes("#") ? `${address}~${other.key}` : address;
}
