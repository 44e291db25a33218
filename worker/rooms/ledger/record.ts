// What a ledger's journal holds: who may read it. See docs/storage.md before changing it.
import type { LinkedDevice } from "../../../core/contract/ledger";

export interface KeyedDevice extends LinkedDevice {
  readonly keyHash: string;
}

export interface LedgerRecord {
  devices: KeyedDevice[];
  /** The hashes of keys that were cut off, so that their devices are told so. */
  cutOff: string[];
  /** All else is gone. This stays, so that no other device takes the ledger for lost. */
  isDeleted: boolean;
}

export type LedgerEvent =
  | { type: "linked"; device: KeyedDevice }
  | { type: "cutOff"; keyHash: string };

export function apply(record: LedgerRecord, event: LedgerEvent): void {
  if (event.type === "linked") return void record.devices.push(event.device);
  record.devices = record.devices.filter(({ keyHash }) => keyHash !== event.keyHash);
  record.cutOff.push(event.keyHash);
}
