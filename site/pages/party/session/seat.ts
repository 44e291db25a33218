// The keys that this browser holds for a party. Its tabs share them, and so share a seat.
import { makerSlot } from "../../../../core/player/contests";
import { api, ledger } from "../../../browser";
import { keyInAddress } from "../../../ui/address";

/** The maker's key is kept beside a seat's, so that giving up the seat does not give up the party. */
export const makersKeyTo = (id: string): string | undefined => ledger.keyTo(makerSlot(id));

export const isMakerOf = (id: string): boolean => makersKeyTo(id) !== undefined;

export const keyTo = (id: string): string | undefined => ledger.keyTo(id) ?? makersKeyTo(id);

/** Where it cannot be stored, the key has to ride in the address to outlast a reload. */
async function keep(id: string, slot: string, key: string): Promise<string> {
  return (await ledger.keepKey(slot, key)) ? `/p/${id}` : `/p/${id}#${key}`;
}

/** Each answers with the party's address for this browser. */
export const keepSeat = (id: string, key: string) => keep(id, id, key);
export const keepMakersKey = (id: string, key: string) => keep(id, makerSlot(id), key);

/** What follows the # may be anything, so it is kept only once the party has known it. */
export async function adoptKeyInAddress(id: string): Promise<void> {
  const key = keyInAddress();
  if (!key || keyTo(id)) return;
  const read = await api.readParty({ id, key });
  if (read.ok) history.replaceState(null, "", await keepSeat(id, key));
  else if (read.refusal.code === "wrong_key") history.replaceState(null, "", `/p/${id}`);
}

export function dropKey(id: string, key: string): void {
  for (const slot of [id, makerSlot(id)])
    if (ledger.keyTo(slot) === key) void ledger.keepKey(slot, null);
  if (keyInAddress() === key) history.replaceState(null, "", `/p/${id}`);
}
