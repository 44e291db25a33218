// What a player can do about where their ledger is kept.
import type { Pairing } from "../../../core/contract/ledger";
import { STORES } from "../../store/database";
import { type Link, type Linked, linkTo, type Pass } from "../../store/link";
import { fetchGame } from "./kept-games";
import { claimCode, clearCookie, ledgerAt, Refusal, unavailable } from "./remote";
import { type LedgerSync, newLedger } from "./sync";

const OUTBOX_MS = 10_000;

/** Empties the browser's storage for every tab. The page must then be loaded anew. */
async function wipe({ device }: LedgerSync, keeping?: Link): Promise<void> {
  const { database, platform } = device;
  platform.openChannel("edgesweeper.wiped")?.postMessage(null);
  const wiping = database.erase(STORES, async (writing) => {
    await Promise.all(STORES.map((name) => writing.objectStore(name).clear()));
    if (keeping) await writing.objectStore("link").put(keeping, "link");
  });
  database.isSealed = true;
  if (!(await wiping)) throw unavailable("The storage could not be emptied.");
  for (const item of ["settings", "creations"])
    platform.localStorage().removeItem(`edgesweeper.${item}`);
}

/** A ledger that has parted from this device, or that the server has lost, needs nothing more. */
function unlessGone(error: unknown): void {
  const code = error instanceof Refusal && error.problem.code;
  if (code !== "wrong_key" && code !== "not_found") throw error;
}

async function linkedNow(sync: LedgerSync, found: Link | undefined): Promise<Linked> {
  const link = await sync.sync(found);
  if (link.is === "linked") return link;
  const started = await sync.sync(await sync.change(link, newLedger("adopt")));
  if (started.is !== "linked") throw unavailable("The ledger could not be made.");
  return started;
}

async function deleteOnServer(sync: LedgerSync, link: Link): Promise<void> {
  if (link.is === "linked") await ledgerAt(sync.device, link).remove().catch(unlessGone);
  await clearCookie(sync.device);
}

/** Gives up a key. With `deletesIfLast`, a ledger that no device could open any more goes with it. */
function leaving(sync: LedgerSync, link: Link, deletesIfLast: boolean): () => Promise<unknown> {
  const answer = sync.answer.peek();
  return async () => {
    if (link.is !== "linked" || !answer) return;
    const remote = ledgerAt(sync.device, link);
    const isLast = answer.devices.length === 1;
    return (isLast && deletesIfLast ? remote.remove() : remote.cutOff(answer.you)).catch(() => {});
  };
}

/** Before the server's copy goes. */
async function fetchGames({ device }: LedgerSync, link: Link): Promise<void> {
  if (link.is !== "linked") return;
  for (const id of Object.keys(link.games))
    if (!(await device.games.load(id))) await fetchGame(device, ledgerAt(device, link), id);
}

async function sendOutbox({ device }: LedgerSync): Promise<void> {
  await Promise.race([
    device.sendOutbox(),
    new Promise((resolve) => setTimeout(resolve, OUTBOX_MS)),
  ]);
  if ((await device.games.errands()).length > 0)
    throw unavailable("Some games are still to go up.");
}

export const keepOnServer = (sync: LedgerSync) => sync.inTurn((link) => linkedNow(sync, link));

/** It first takes all that the server has, since that copy then goes. */
export const keepOnlyHere = (sync: LedgerSync) =>
  sync.inTurn(async (found) => {
    const link = await sync.sync(found);
    await fetchGames(sync, link);
    await deleteOnServer(sync, link);
    await sync.change(link, { is: "local", why: "chosen" });
  });

export const forgetMe = (sync: LedgerSync) =>
  sync.inTurn(async (found) => {
    await deleteOnServer(sync, found ?? (await sync.sync(found)));
    await wipe(sync);
  });

/** It needs the server, which alone can clear the cookie, and which is first brought up to date. */
export const removeFromDevice = (sync: LedgerSync) =>
  sync.inTurn(async (found) => {
    const link = await sync.sync(found);
    await sendOutbox(sync);
    await clearCookie(sync.device);
    await leaving(sync, link, false)();
    await wipe(sync);
  });

export const cutOff = (sync: LedgerSync, number: number) =>
  sync.inTurn(async (link) => {
    if (link?.is === "linked") await ledgerAt(sync.device, link).cutOff(number);
    await sync.sync(link);
  });

export const offerCode = (sync: LedgerSync) =>
  sync.inTurn(async (link) => {
    const remote = ledgerAt(sync.device, await linkedNow(sync, link));
    return (await remote.offerCode()).code;
  });

/** Without a verdict it only looks at who has claimed the code. */
export const judgeClaim = (sync: LedgerSync, code: string, allows?: boolean) =>
  sync.inTurn(async (link) => {
    if (link?.is !== "linked") throw unavailable("The link has changed.");
    const pairing = await ledgerAt(sync.device, link).judge(code, allows);
    if (allows) await sync.sync(link);
    return pairing;
  });

async function moveTo(sync: LedgerSync, found: Link | undefined, pass: Pass, bringsOwn: boolean) {
  const old = await sync.sync(found);
  const link = linkTo(pass, "replace");
  // A device that is linked twice only changes its key.
  const isSame = old.is === "linked" && old.id === pass.id;
  const leave = leaving(sync, old, !isSame);
  if (bringsOwn || isSame) {
    await fetchGames(sync, old);
    await sync.sync(await sync.change(old, link));
  } else await wipe(sync, link);
  await leave();
}

export interface Claim {
  readonly code: string;
  /** The key that this device will have. */
  readonly key: string;
  readonly bringsOwn: boolean;
}

/** It is repeated until the answer has a `ledgerId`. The device is linked then, and must load its page anew. */
export const claim = (sync: LedgerSync, { code, key, bringsOwn }: Claim) =>
  sync.inTurn(async (link): Promise<Pairing> => {
    const pairing = await claimCode(sync.device, code, key, sync.label);
    const isLinked = link?.is === "linked" && link.key === key;
    if (pairing.ledgerId && !isLinked)
      await moveTo(sync, link, { id: pairing.ledgerId, key }, bringsOwn);
    return pairing;
  });
