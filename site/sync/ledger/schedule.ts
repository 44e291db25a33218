// When a page syncs: on arrival, on coming back, soon after news, and as it leaves.
import type { Fact } from "../../../core/player/facts";
import { mayRetry } from "../network";
import { ledgerAt } from "./remote";
import type { LedgerSync } from "./sync";

/** Long enough for a game's review to join its result in one row. */
const AFTER_NEWS_MS = 2000;
/** A run of quick games goes up together. */
const BETWEEN_SYNCS_MS = 20_000;
const LONGEST_RETRY_MS = 300_000;
/** A request that outlives its page carries 64 kB at most. */
const MOST_WHILE_LEAVING = 20;

export function keepInSync(sync: LedgerSync): void {
  const { ledger, network, platform } = sync.device;
  const { events, clock } = platform;
  const fresh = new Map<string, Fact>();
  const begun = new Set<string>();
  let timer: number | undefined;
  let lastAt = -Infinity;
  let failures = 0;
  let isLeaving = false;

  async function run(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    await network.whenWorthTrying();
    const sent = [...fresh.values()];
    if (sync.link.peek()?.is === "linked") lastAt = clock.steady();
    const outcome = await sync.run();
    if (outcome.ok) for (const fact of sent) if (fresh.get(fact.id) === fact) fresh.delete(fact.id);
    failures = outcome.ok ? 0 : failures + 1;
    if (!outcome.ok && mayRetry(outcome.refusal))
      timer ??= setTimeout(run, Math.min(AFTER_NEWS_MS * 2 ** failures, LONGEST_RETRY_MS));
  }

  function soon(): void {
    timer ??= setTimeout(run, Math.max(AFTER_NEWS_MS, lastAt + BETWEEN_SYNCS_MS - clock.steady()));
  }

  /** From memory, since a page that is closing would not see storage answer. */
  function sendAtOnce(): void {
    const link = sync.link.peek();
    const facts = [...fresh.values()].slice(-MOST_WHILE_LEAVING);
    if (link?.is !== "linked" || link.head === null || facts.length === 0) return;
    fresh.clear();
    if (!network.isResting())
      ledgerAt(sync.device, link)
        .exchange({ after: link.head, facts }, true)
        .catch(() => {});
    clearTimeout(timer);
    timer = setTimeout(run, AFTER_NEWS_MS);
  }

  /** The start of a game can wait for its end, or for a pause. */
  function isUrgent(fact: Fact): boolean {
    if (fact.type !== "played" || fact.status !== "playing" || begun.has(fact.id)) return true;
    begun.add(fact.id);
    return false;
  }

  ledger.onNews = (news) => {
    for (const fact of news) fresh.set(fact.id, fact);
    if (isLeaving || platform.isHidden()) sendAtOnce();
    if (news.filter(isUrgent).length > 0) soon();
  };
  events.addEventListener("visibilitychange", () => {
    if (platform.isHidden()) sendAtOnce();
    else if (clock.steady() - lastAt > BETWEEN_SYNCS_MS) void run();
    else soon();
  });
  events.addEventListener("pagehide", () => {
    isLeaving = true;
    sendAtOnce();
  });
  events.addEventListener("pageshow", () => (isLeaving = false));
  events.addEventListener("online", () => failures > 0 && void run());
  void run();
}
