import { type ReadonlySignal, signal } from "@preact/signals";
import { isRetryable } from "../../../core/client/answer";
import type { Address } from "../../../core/client/client";
import type { Settings } from "../../../core/contract/settings";
import type { Problem } from "../../../core/contract/types";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import { addressWithKeptKey, keptKey, keyInAddress } from "../../client/keys";
import { isOutdated } from "../../offline/release";
import type { KeptGame } from "../../play/session/kept-game";
import { draftGame, openGame } from "../../play/session/open";
import { GameSession } from "../../play/session/session";
import { warmSolver } from "../../solver/solver";
import { notify, notifyProblem } from "../../ui/notices";
import { keepBooks } from "./bookkeeping";
import { contestAddressOf } from "./contest-address";
import { latestAfter, leadOn } from "./group";
import { forgetGame, recentGame } from "./recent";
import { gameText } from "./text";

/** The game on the screen. */
export interface Visit {
  readonly session: GameSession;
  /** Rises with each game. */
  readonly number: number;
  readonly created: boolean;
  readonly isBest: ReadonlySignal<boolean>;
  /** The shared game that was left for one that is played alone. */
  readonly awayFrom?: Group | undefined;
}

/** A game that others have the link to, and that one can lead them on from. */
type Group = Address & Pick<Visit, "created">;

function groupOf({ session, created }: Visit): Group | undefined {
  const isShared = session.state()?.shared ?? true;
  const leads = isShared && session.canPlay() && !contestAddressOf(session.game.value);
  return leads ? { ...session.kept.address(), created } : undefined;
}

/** Which game the page shows, and its address. */
export class Navigation {
  readonly visit = signal<Visit | null>(null);
  readonly problem = signal<Problem | null>(null);
  /** Somebody who studies a finished game is offered the group's next one, and not taken there. */
  isReviewing = false;
  #games = 0;
  #isLeading = false;
  #stops: (() => void)[] = [];

  async open(id: string): Promise<void> {
    const opened = await openGame(id, [keptKey(id), keyInAddress()]);
    if (opened.ok) return this.#show(opened.value, { created: recentGame(id)?.created ?? false });
    if (opened.refusal.code === "not_found") forgetGame(id);
    this.#leave();
    this.problem.value = opened.refusal;
    this.visit.value = null;
  }

  /** A game of one's own, which the server will hear of after the first click. */
  draft(settings: Settings, awayFrom?: Group): void {
    history.replaceState(null, "", "/");
    this.#show(draftGame({ settings }), { created: true, awayFrom });
  }

  /** A fixed board, which a rematch cannot carry, and which is therefore played alone. */
  playAlone(kept: KeptGame): GameSession {
    const visit = this.visit.value;
    // A game still in play is not one to come back to: a rematch would take the others out of it.
    const finished = visit && isOver(visit.session.game.value) ? groupOf(visit) : undefined;
    history.replaceState(null, "", "/");
    this.#show(kept, { created: true, awayFrom: finished ?? visit?.awayFrom });
    const { session } = this.visit.value!;
    session.begin();
    return session;
  }

  /** A new game, for everyone who has this one's link. */
  async startNext(settings: Settings): Promise<void> {
    const visit = this.visit.value;
    const group = visit && (groupOf(visit) ?? visit.awayFrom);
    if (!visit || !group) return this.#startAlone(settings);
    if (this.#isLeading) return;
    this.#isLeading = true;
    const { session } = visit;
    const delivered = await session.kept.catchUp();
    // A group keeps the lives that it was given.
    const lives = Math.max(settings.lives ?? 1, session.game.value.lives ?? 1);
    const hasMovedOn = group === visit.awayFrom || session.game.value.rematchId !== null;
    const next = delivered.ok ? await leadOn(group, hasMovedOn, { ...settings, lives }) : delivered;
    if (next.ok) await this.#goTo(next.value.id, group, visit, "replaceState");
    this.#isLeading = false;
    if (next.ok || this.visit.value !== visit) return;
    if (next.refusal.code === "not_found") return this.draft(settings);
    if (!isRetryable(next.refusal)) return notifyProblem(next.refusal);
    notify(gameText().leftBehind);
    this.draft(settings, group);
  }

  /** Goes to the latest of the games that followed this one, to play or only to watch as before. */
  async follow(): Promise<void> {
    const visit = this.visit.value;
    if (!visit || this.#isLeading) return;
    const address = visit.session.kept.address();
    const latest = await latestAfter(address.id);
    if (!latest.ok) notifyProblem(latest.refusal);
    else if (latest.value.id === address.id) notify(gameText().nextDeleted);
    else
      await this.#goTo(latest.value.id, { ...address, created: visit.created }, visit, "pushState");
  }

  /** Between games is when a newer release can take over unnoticed. */
  #startAlone(settings: Settings): void {
    this.draft(settings);
    if (isOutdated()) location.reload();
  }

  async #goTo(
    id: string,
    { key, created }: Group,
    from: Visit,
    navigate: "pushState" | "replaceState",
  ) {
    const opened = await openGame(id, [key]);
    if (this.visit.value !== from) return;
    if (!opened.ok) return notifyProblem(opened.refusal);
    history[navigate](null, "", addressWithKeptKey("g", id, key));
    this.#show(opened.value, { created });
  }

  #leave(): void {
    for (const stop of this.#stops.splice(0)) stop();
    this.visit.peek()?.session.close();
  }

  #show(kept: KeptGame, { created, awayFrom }: Pick<Visit, "created" | "awayFrom">): void {
    this.#leave();
    const session = new GameSession(kept);
    const arrival = session.game.peek();
    this.isReviewing = isOver(arrival);
    this.visit.value = {
      session,
      number: ++this.#games,
      created,
      awayFrom,
      isBest: keepBooks(kept, created),
    };
    if (arrival.noGuess && arrival.status === "ready") warmSolver();
    const showAddress = () =>
      history.replaceState(null, "", addressWithKeptKey("g", arrival.id, kept.key.peek()));
    const goAlong = () => this.isReviewing || void this.follow();
    let { rematchId } = arrival;
    this.#stops = [
      kept.hasBegun.subscribe((hasBegun) => hasBegun && showAddress()),
      session.link.summonses.subscribe((count) => count > 0 && goAlong()),
      session.game.subscribe((game) => {
        // News that a saved copy had missed is old news.
        if (game.rematchId && !rematchId && session.link.hadNewsBefore()) goAlong();
        rematchId = game.rematchId;
      }),
    ];
  }
}
