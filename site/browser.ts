// This page's device: the one place where storage and sync meet the real browser.
import { computed } from "@preact/signals";
import { overHttp } from "../core/client/http";
import { followChoices } from "./store/choices";
import { changeSettings, PLAYERS_DEFAULTS, settings } from "./store/settings";
import { safeToRepeat } from "./sync/creations";
import { Device } from "./sync/device";

const TIMEOUT_MS = 10_000;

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
  send: safeToRepeat(
    overHttp({
      origin: "",
      request: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    }),
  ),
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
  async createRace(request) {
    const answer = await network.api.createRace(request);
    if (answer.ok) await ledger.keepKey(answer.value.id, answer.value.key);
    return answer;
  },
};

void device.ready.then(() =>
  followChoices(ledger, { read: () => settings.value, change: changeSettings }, PLAYERS_DEFAULTS),
);
