// One player's three devices, by the site's own code.
import { expect } from "vitest";
import { won } from "../../player/facts";
import { FakeBrowser } from "../../support/browser";
import { link, pageOf, synced } from "../../support/devices";

/** A device may be wiped as soon as its sync is acknowledged, so only the room can have kept its games. */
export async function syncing({ url, persist, running, tally }) {
  const first = await pageOf(new FakeBrowser(url));
  const pages = [first];
  while (pages.length < 3) pages.push(await persist(() => link(first, new FakeBrowser(url))));
  const ids = [];
  while (running()) {
    const place = ids.length % pages.length;
    ids.push(`game${ids.length}`);
    await pages[place].ledger.add([won(ids.at(-1), 5)]);
    await persist(() => synced(pages[place]));
    tally.syncs++;
    if (ids.length % 4 > 0) continue;
    pages[place].browser.wipeAllButCookies();
    pages[place] = await pageOf(pages[place].browser);
  }
  return async () => {
    for (const page of pages)
      expect(new Set((await synced(page)).ledger.facts.keys())).toEqual(new Set(ids));
  };
}
