import { effect, signal } from "@preact/signals";
import { isRetryable } from "../../../core/client/answer";
import type { Address } from "../../../core/client/client";
import type { Settings } from "../../../core/contract/settings";
import type { Problem } from "../../../core/contract/types";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import { device, loadLedgerSync } from "../../browser";
import { isOutdated } from "../../offline/release";
import { GameSession } from "../../play/session/session";
import { warmSolver } from "../../solver/solver";
import { draftGame, openGame } from "../../sync/open-game";
import type { SyncedGame } from "../../sync/synced-game";
import { addressOf, keyInAddress } from "../../ui/address";
import { notify, notifyLoadFailed, notifyProblem } from "../../ui/notices";
import { contestAddressOf } from "./contest-address";
import { gameText } from "./text";

/** The game on the screen. */
export interface Visit {
  readonly session: GameSession;
  /** Rises with each game. */
  readonly number: number;
  /** The shared game that was left for one that is played alone. */
  readonly awayFrom?: Group | undefined;
}

/** A game that others have the link to, and that one can lead them on from. */
type Group = Address & { readonly isMaker: boolean; readonly lives?: number | null };

export const loadExtras = () => import("./extras");

function groupOf({ session }: Visit): Group | undefined {
  const { isMaker, isGone } = session.sync.value;
  const isShared = !isGone && (session.state()?.shared ?? true);
  const leads = isShared && session.canPlay() && !contestAddressOf(session.game.value);
  return leads ? { ...session.address(), isMaker, lives: session.game.value.lives } : undefined;
}

/** Which game the page shows, and its address. */
export class Navigation {
  readonly visit = signal<Visit | null>(null);
  readonly problem = signal<Problem | null>(null);
  /** Somebody who studies a finished game is offered the group's next one, and not taken there. */
  isReviewing = false;
  #games = 0;
  #isLeading = false;
  #stopAddress = () => {};

  async open(id: string): Promise<void> {
    // The game that is still on the screen must not write its own address over this one.
    this.#stopAddress();
    // Bars that came later would move the board under the pointer.
    const [opened] = await Promise.all([
      bringFromLedger(id).then(() => openGame(device, id, keyInAddress())),
      loadExtras().catch(() => {}),
    ]);
    if (opened.ok) return this.#show(opened.value);
    if (opened.refusal.code === "not_found") void device.ledger.noteGone(id);
    this.#leave();
    this.problem.value = opened.refusal;
    this.visit.value = null;
  }

  /** Goes back to a game that was left, and so paused, and starts its clock again. */
  async resume(id: string): Promise<void> {
    history.pushState(null, "", `/g/${id}`);
    await this.open(id);
    const session = this.visit.value?.session;
    if (session?.game.value.paused && session.canPlay()) session.setPaused(false);
  }

  /** A game of one's own, which the server will hear of after the first click. */
  draft(settings: Settings, awayFrom?: Group): void {
    history.replaceState(null, "", "/");
    this.#show(draftGame(device, { settings }), awayFrom);
  }

  /** A fixed board, which a rematch cannot carry, and which is therefore played alone. */
  playAlone(game: SyncedGame): void {
    const visit = this.visit.value;
    // A game still in play is not one to come back to: a rematch would take the others out of it.
    const finished = visit && isOver(visit.session.game.value) ? groupOf(visit) : undefined;
    history.replaceState(null, "", "/");
    this.#show(game, finished ?? visit?.awayFrom);
    this.visit.value?.session.begin();
  }

  /** A new game, for everyone who has this one's link. */
  async startNext(settings: Settings): Promise<void> {
    const visit = this.visit.value;
    const group = visit && (groupOf(visit) ?? visit.awayFrom);
    if (!visit || !group) return this.#startAlone(settings);
    if (this.#isLeading) return;
    this.#isLeading = true;
    const { session } = visit;
    const [reported, extras] = await Promise.all([
      session.catchUp(),
      loadExtras().catch(() => null),
    ]);
    // A group keeps the lives that it was given.
    const lives = Math.max(settings.lives ?? 1, group.lives ?? 1);
    const hasMovedOn = group === visit.awayFrom || session.game.value.rematchId !== null;
    const next = reported.ok
      ? await extras?.leadOn(group, hasMovedOn, { ...settings, lives })
      : reported;
    if (next?.ok) await this.#goTo(next.value.id, group, visit, "replaceState");
    this.#isLeading = false;
    if (next?.ok || this.visit.value !== visit) return;
    if (next?.refusal.code === "not_found") return this.draft(settings);
    if (next && !isRetryable(next.refusal)) return notifyProblem(next.refusal);
    // Opening Share makes a game shared, whether or not anybody comes.
    if (!visit.awayFrom && extras?.hasNoCompany(session)) return this.draft(settings);
    notify(gameText().leftBehind);
    this.draft(settings, group);
  }

  /** Goes to the latest of the games that followed this one, to play or only to watch as before. */
  async follow(): Promise<void> {
    const visit = this.visit.value;
    if (!visit || this.#isLeading) return;
    const group = { ...visit.session.address(), isMaker: visit.session.sync.peek().isMaker };
    const extras = await loadExtras().catch(notifyLoadFailed);
    if (!extras) return;
    const latest = await extras.latestAfter(group.id);
    if (!latest.ok) notifyProblem(latest.refusal);
    else if (latest.value.id === group.id) notify(extras.extrasText().nextDeleted);
    else await this.#goTo(latest.value.id, group, visit, "pushState");
  }

  /** Between games is when a newer release can take over unnoticed. */
  #startAlone(settings: Settings): void {
    this.draft(settings);
    if (isOutdated()) location.reload();
  }

  async #goTo(id: string, { key, isMaker }: Group, from: Visit, by: "pushState" | "replaceState") {
    const opened = await openGame(device, id, key, { isMaker });
    if (this.visit.value !== from) return;
    if (!opened.ok) return notifyProblem(opened.refusal);
    history[by](null, "", addressOf("g", id, key));
    this.#show(opened.value);
  }

  #leave(): void {
    this.#stopAddress();
    this.visit.peek()?.session.close();
  }

  #show(game: SyncedGame, awayFrom?: Group): void {
    this.#leave();
    const session = new GameSession(game);
    const arrival = session.game.peek();
    this.isReviewing = isOver(arrival);
    this.visit.value = { session, number: ++this.#games, awayFrom };
    if (arrival.noGuess && arrival.status === "ready") warmSolver();
    this.#stopAddress = effect(() => showAddressOf(session));
    session.onSummons(() => this.isReviewing || void this.follow());
  }
}

/** A game that this browser lacks may be the player's own, from another device. */
async function bringFromLedger(id: string): Promise<void> {
  if (await device.games.load(id)) return;
  await loadLedgerSync()
    .then((sync) => sync.lookFor(id))
    .catch(() => {});
}

function showAddressOf(session: GameSession): void {
  const { hasAddress, isSaved } = session.sync.value;
  const { id, key } = session.address();
  const address = addressOf("g", id, key, isSaved);
  if (hasAddress && address !== location.pathname + location.hash)
    history.replaceState(null, "", address);
}
