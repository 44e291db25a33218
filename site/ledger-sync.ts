// This page's sync, which begins as this file is loaded.
import { device } from "./browser";
import { followChoices } from "./store/choices";
import { changeSettings, PLAYERS_DEFAULTS, settings } from "./store/settings";
import { labelOf } from "./sync/ledger/label";
import { keepInSync } from "./sync/ledger/schedule";
import { LedgerSync } from "./sync/ledger/sync";

export const ledgerSync = new LedgerSync(device, labelOf(navigator.userAgent));

void device.ready.then((hasStorage) => {
  const cache = { read: () => settings.value, change: changeSettings };
  if (hasStorage) keepInSync(ledgerSync);
  followChoices(device.ledger, cache, PLAYERS_DEFAULTS);
});

// What this tab has in memory is of a player who has been removed.
device.platform.openChannel("edgesweeper.wiped")?.addEventListener("message", () => {
  if (device.database.isSealed) return;
  device.database.isSealed = true;
  location.replace("/");
});
