import { DurableObject } from "cloudflare:workers";
import { LEDGER, type Pairing } from "../../../core/contract/ledger";
import { ok, refused, type Result } from "../../../core/contract/result";
import type { Env } from "../env";
import { guarded } from "../shared/faults";
import { whenRowsAreLeft } from "../shared/lifetime";

interface Offer {
  readonly ledgerId: string;
  readonly until: number;
  readonly claim?: { readonly keyHash: string; readonly label: string };
  readonly isAllowed?: boolean;
}

const NO_CODE = refused(
  "not_found",
  "There is no such code. It may have been used, or have expired.",
);
/** For the new device to hear of a verdict that came at the last moment. */
const GRACE_MS = 60_000;

const checkOf = (keyHash: string) =>
  String(parseInt(keyHash.slice(0, 8), 16) % 1000).padStart(3, "0");

const pairingOf = ({ ledgerId, claim, isAllowed }: Offer): Pairing => ({
  claim: claim ? { label: claim.label, check: checkOf(claim.keyHash) } : null,
  ledgerId: isAllowed ? ledgerId : null,
});

/** One code that links a device, for a few minutes. The first device to claim it is the only one. */
export class CodeRoom extends DurableObject<Env> {
  offer(ledgerId: string): Result<unknown> {
    return guarded("a code", () => {
      if (this.#read()) return refused("unavailable", "That code is taken. Ask for another.");
      const until = Date.now() + LEDGER.codeLastsMs;
      this.#write({ ledgerId, until });
      this.ctx.waitUntil(this.ctx.storage.setAlarm(whenRowsAreLeft(this.env, until + GRACE_MS)));
      return ok(null);
    });
  }

  /** The new device repeats this until it is allowed. */
  claim(keyHash: string, label: string): Result<Pairing> {
    return this.#enter((offer) => {
      if (offer.isAllowed === false || (offer.claim && offer.claim.keyHash !== keyHash))
        return NO_CODE;
      return ok(
        pairingOf(offer.claim ? offer : this.#write({ ...offer, claim: { keyHash, label } })),
      );
    });
  }

  /** For the ledger that made it. */
  read(ledgerId: string): Result<{ pairing: Pairing; claim: Offer["claim"] }> {
    return this.#enter((offer) =>
      offer.ledgerId === ledgerId && offer.isAllowed !== false
        ? ok({ pairing: pairingOf(offer), claim: offer.claim })
        : NO_CODE,
    );
  }

  settle(isAllowed: boolean): Result<Pairing> {
    return guarded("a code", () => {
      const offer = this.#read();
      return offer ? ok(pairingOf(this.#write({ isAllowed, ...offer }))) : NO_CODE;
    });
  }

  override async alarm(): Promise<void> {
    await this.ctx.storage.deleteAll();
    // Reading reopens SQLite's log, by which `edgesweeper serve` knows that the file is in use.
    this.#read();
  }

  #enter<Value>(work: (offer: Offer) => Result<Value>): Result<Value> {
    return guarded("a code", () => {
      const offer = this.#read();
      return offer && Date.now() < offer.until + (offer.isAllowed ? GRACE_MS : 0)
        ? work(offer)
        : NO_CODE;
    });
  }

  #read(): Offer | undefined {
    return this.ctx.storage.kv.get<Offer>("offer");
  }

  #write(offer: Offer): Offer {
    this.ctx.storage.kv.put("offer", offer);
    return offer;
  }
}
