import { effect } from "@preact/signals";
import { factAbout, type FactOf } from "../../core/player/facts";
import type { Ledger } from "./ledger";

type Choice = FactOf<"chose">["value"];

/** The settings as the first paint reads them, with the time of the fact that each came from. */
type Cached = Record<string, unknown> & { chosenAt: Record<string, number> };

interface Cache {
  read(): Cached;
  change(values: Partial<Cached>): void;
}

/** Keeps those of the settings that have `defaults` in step with the ledger. The latest choice wins. */
export function followChoices(ledger: Ledger, cache: Cache, defaults: Record<string, Choice>) {
  return effect(() => {
    for (const [name, usual] of Object.entries(defaults)) {
      const { chosenAt, [name]: value } = cache.read();
      const cachedAt = chosenAt[name] ?? 0;
      const known = factAbout(ledger.facts, "chose", name) ?? { at: 0, value: usual };
      if (known.at > cachedAt) {
        cache.change({ [name]: known.value, chosenAt: { ...chosenAt, [name]: known.at } });
      } else if (value !== known.value) {
        const next = ledger.next("chose", name);
        // Another tab's choice may be cached before its fact arrives, and stays the same fact.
        const at = cachedAt > known.at ? cachedAt : next.at;
        void ledger.add([{ ...next, at, value: value as Choice }]);
      }
    }
  });
}
