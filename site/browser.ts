// This page's device: the one place where storage and sync meet the real browser.
import { computed } from "@preact/signals";
import { overHttp } from "../core/client/http";
import { request } from "./request";
import { settings } from "./store/settings";
import { safeToRepeat } from "./sync/creations";
import { Device } from "./sync/device";

function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

export const device = new Device({
  origin: location.origin,
  clock: { wall: () => Date.now(), steady: () => performance.now() },
  send: safeToRepeat(overHttp({ origin: "", request })),
  request,
  openSocket: (path) => new WebSocket(`${location.origin.replace("http", "ws")}/api/${path}`),
  openChannel,
  indexedDB: () => indexedDB,
  localStorage: () => localStorage,
  events: window,
  isHidden: () => document.hidden,
  playerName: computed(() => settings.value.name),
});

export const { ledger, network } = device;

export const api: typeof network.api = {
  ...network.api,
  // Whichever page makes a race, its maker is to be able to close it.
  async createRace(body) {
    const answer = await network.api.createRace(body);
    if (answer.ok) await ledger.keepKey(answer.value.id, answer.value.key);
    return answer;
  },
};

/** The ledger's sync, which no click and no first screen waits for. */
export const loadLedgerSync = async () => (await import("./ledger-sync")).ledgerSync;
