// The keys that this browser holds for a party. Its tabs share them, and so share a seat.
import { forgetKey, keepKey, keptKey, keyInAddress } from "../../../client/keys";

/** The maker's key is kept beside a seat's, so that giving up the seat does not give up the party. */
const makersSlot = (id: string) => `${id}.maker`;

export const isMakerOf = (id: string): boolean => keptKey(makersSlot(id)) !== undefined;

export const keyTo = (id: string): string | undefined => keptKey(id) ?? keptKey(makersSlot(id));

/** Where storage is blocked, the key has to ride in the address to outlast a reload. */
function addressWith(id: string, key: string, isKept: boolean): string {
  return isKept ? `/p/${id}` : `/p/${id}#${key}`;
}

/** Each answers with the party's address for this browser. */
export const keepSeat = (id: string, key: string): string => addressWith(id, key, keepKey(id, key));
export const keepMakersKey = (id: string, key: string): string =>
  addressWith(id, key, keepKey(makersSlot(id), key));

export function adoptKeyInAddress(id: string): void {
  const key = keyInAddress();
  if (key && !keyTo(id)) history.replaceState(null, "", keepSeat(id, key));
}

export function dropKey(id: string, key: string): void {
  for (const slot of [id, makersSlot(id)]) if (keptKey(slot) === key) forgetKey(slot);
  if (keyInAddress() === key) history.replaceState(null, "", `/p/${id}`);
}
