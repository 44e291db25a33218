import { signal } from "@preact/signals";
import type { Exchanged, Parting } from "../../../core/contract/ledger";
import { ok } from "../../../core/contract/result";
import type { Problem } from "../../../core/contract/types";
import type { Result } from "../../../core/domain/result";
import { isFinished } from "../../../core/player/played";
import { drawKey, ledgerIdOf } from "../../../core/random/tokens";
import { secureRandom } from "../../random";
import { type Link, type Linked, LinkStore, linkTo } from "../../store/link";
import type { Device } from "../device";
import { compareAll, exchange } from "./exchange";
import { exchangeGames, fetchGame } from "./kept-games";
import { clearCookie, ledgerAt, Refusal, renewCookie, unavailable } from "./remote";

const RENEW_COOKIE_EVERY_MS = 24 * 60 * 60 * 1000;
/** A link is not kept waiting longer than this for the ledger. */
const LOOK_WITHIN_MS = 2000;

const briefly = (work: Promise<unknown>) =>
  Promise.race([work, new Promise((resolve) => setTimeout(resolve, LOOK_WITHIN_MS))]);

export function newLedger(cookie: Linked["cookie"]): Linked {
  const key = drawKey(secureRandom);
  return linkTo({ id: ledgerIdOf(key), key }, cookie);
}

/** Keeps this device in step with its player's ledger on the server. */
export class LedgerSync {
  readonly device: Device;
  /** What the player's other devices call this one. */
  readonly label: string;
  /** Undefined until it has been read. */
  readonly link = signal<Link | undefined>(undefined);
  /** The room's latest answer to this page. */
  readonly answer = signal<Exchanged | undefined>(undefined);
  readonly hasFailed = signal(false);
  readonly store: LinkStore;
  #turn: Promise<unknown> = Promise.resolve();
  #hasCompared = false;

  constructor(device: Device, label: string) {
    this.device = device;
    this.label = label;
    this.store = new LinkStore(device.database);
  }

  /** One piece of work at a time, each given the link as it stands then. */
  inTurn<Value>(work: (link: Link | undefined) => Promise<Value>): Promise<Result<Value, Problem>> {
    const attempt = async (): Promise<Result<Value, Problem>> => {
      try {
        if (!(await this.device.ready)) throw unavailable("The storage is blocked.");
        return ok(await work((this.link.value = await this.store.read())));
      } catch (error) {
        const refusal = error instanceof Refusal ? error : unavailable(String(error));
        return { ok: false, refusal: refusal.problem };
      }
    };
    const done = this.#turn.then(attempt);
    this.#turn = done;
    return done;
  }

  async run(): Promise<Result<unknown, Problem>> {
    const outcome = await this.inTurn((link) => this.sync(link));
    this.hasFailed.value = !outcome.ok;
    return outcome;
  }

  /** Brings a game of the player's own from another device, or at least its fact, if that is quick. */
  async lookFor(id: string): Promise<void> {
    const looking = this.inTurn(async (found) => {
      const link = await this.sync(found);
      if (link.is === "linked" && id in link.games)
        await fetchGame(this.device, ledgerAt(this.device, link), id);
    });
    await briefly(looking);
  }

  /** Brings what the player did on other devices, if that is quick. */
  async catchUp(): Promise<void> {
    await briefly(this.run());
  }

  /** Only within a turn. Throws if another tab has changed it meanwhile. */
  async change<To extends Link>(from: Link | undefined, to: To): Promise<To> {
    if (!(await this.store.change(from, to))) throw unavailable("The link has changed.");
    if (to.is !== "linked") this.answer.value = undefined;
    this.link.value = to;
    return to;
  }

  /** Only within a turn. Answers with the link as it stands afterwards. */
  async sync(found: Link | undefined): Promise<Link> {
    const link = found ?? (await this.#recover());
    if (link.is === "new" && this.#hasSomethingToLose())
      return this.sync(await this.change(link, newLedger("adopt")));
    if (link.is !== "linked") {
      // Linking compares everything, so nothing need wait for it.
      await this.store.settle((await this.store.unsynced()).last);
      return link;
    }
    const current = await this.#withCookie(link);
    try {
      return await this.#exchange(current);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.parting) return this.#part(current, error.parting);
      if (error.problem.code !== "not_found" && error.problem.code !== "wrong_key") throw error;
      // The server has lost it. Trying twice in one turn would never end on a server that keeps nothing.
      const again = await this.change(current, newLedger("replace"));
      return this.#exchange(await this.#withCookie(again));
    }
  }

  #hasSomethingToLose(): boolean {
    const facts = [...this.device.ledger.facts.values()];
    return facts.some(
      (fact) => fact.type === "group" || (fact.type === "played" && isFinished(fact)),
    );
  }

  /** For a browser that is new, or whose storage was wiped. */
  async #recover(): Promise<Link> {
    const pass = await renewCookie(this.device);
    return this.change(undefined, pass ? linkTo(pass, this.#now()) : { is: "new" });
  }

  async #withCookie(link: Linked): Promise<Linked> {
    const { cookie } = link;
    if (typeof cookie === "number" && Math.abs(this.#now() - cookie) < RENEW_COOKIE_EVERY_MS)
      return link;
    if (cookie === "replace") await clearCookie(this.device);
    const pass = (await renewCookie(this.device, link)) ?? link;
    const renewed = pass.key === link.key ? link : linkTo(pass, cookie);
    return this.change(link, { ...renewed, cookie: this.#now() });
  }

  async #exchange(link: Linked): Promise<Linked> {
    const { device } = this;
    const remote = ledgerAt(device, link);
    const { ids, last } = await this.store.unsynced();
    // Another tab's facts may be stored before this one has heard of them.
    if (link.head === null || [...ids].some((id) => !device.ledger.facts.has(id)))
      await device.ledger.load();
    const facts = [...ids].flatMap((id) => device.ledger.facts.get(id) ?? []);
    if (link.head === null) await remote.open(this.label);
    let answer = link.head === null ? undefined : await exchange(device, remote, link.head, facts);
    if (!answer || (await this.#hasDrifted(link, answer, last))) {
      answer = await compareAll(device, remote);
      this.#hasCompared = true;
    }
    if (!answer.isFull) await this.store.settle(last);
    this.answer.value = answer;
    const synced = await this.change(link, { ...link, head: answer.head, games: answer.games });
    const games = await exchangeGames(device, remote, answer.head, answer.games);
    return games === answer.games ? synced : this.change(synced, { ...synced, games });
  }

  /** As when the server was restored from a backup. It is looked into once a page. */
  async #hasDrifted(link: Linked, { head, count, isFull }: Exchanged, last: number) {
    if (head < (link.head ?? 0)) return true;
    if (this.#hasCompared || isFull || count === this.device.ledger.facts.size) return false;
    return (await this.store.unsynced()).last === last;
  }

  /** A cookie that outlived its ledger says nothing of what this browser has played since. */
  async #part(link: Linked, why: Parting): Promise<Link> {
    await clearCookie(this.device);
    return this.change(link, link.head === null ? { is: "new" } : { is: "local", why });
  }

  #now(): number {
    return this.device.platform.clock.wall();
  }
}
