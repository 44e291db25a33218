import { drawKey } from "../../core/random/tokens";
import { secureRandom } from "../../site/random";
import { claim, judgeClaim, offerCode } from "../../site/sync/ledger/devices";
import { LedgerSync } from "../../site/sync/ledger/sync";

/** A new page of this browser, which syncs only when it is told to. */
export async function pageOf(browser) {
  const tab = await browser.load();
  return Object.assign(new LedgerSync(tab, "A device"), { browser, tab, ledger: tab.ledger });
}

function valueOf(outcome) {
  if (!outcome.ok) throw new Error(outcome.refusal.detail);
  return outcome.value;
}

export const synced = async (page) => (valueOf(await page.run()), page);

/** Answers with the linked browser's next page. */
export async function link(page, browser, bringsOwn = true) {
  const code = valueOf(await offerCode(page));
  const asking = { code, bringsOwn, key: drawKey(secureRandom) };
  const other = await pageOf(browser);
  valueOf(await claim(other, asking));
  valueOf(await judgeClaim(page, code, true));
  valueOf(await claim(other, asking));
  return synced(await pageOf(browser));
}
