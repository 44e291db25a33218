import type { Cell, Game, GameRequest, Problem } from "../../../worker/contract/types";
import { GameSession } from "../../client/game/session";
import { draftOf, isOver, type Rules, type SessionState } from "../../client/game/state";
import { api } from "../../client/http";
import { addressWithKeptKey, forgetKey, keepKey, keptKey, keyFor } from "../../client/keys";
import { Store } from "../../client/store";
import { notifyProblem } from "../../ui/notices";
import { keepBooks, noticeAbsence } from "./bookkeeping";
import { forgetGame, recentGame } from "./history";
import type { Shape } from "./rules";

export interface Sitting {
  session: GameSession;
  /** Rises with each game, to tell them apart before they have ids. */
  number: number;
  created: boolean;
  /** Whether the link is in other hands, so that a new game should be reachable from it. */
  linked: boolean;
  isBest: boolean;
  start?: Cell | undefined;
  /** The shared game that was left for a fixed board, which a rematch cannot carry. */
  awayFrom?: Party | undefined;
}

type Arrangement = Pick<Sitting, "created" | "linked" | "start" | "awayFrom">;

/** A game that others have the link to, and that one can lead them on from. */
interface Party {
  id: string;
  key: string;
  created: boolean;
}

function partyOf({ session, linked, created }: Sitting): Party | undefined {
  const { game, key, shared } = session.get();
  const together = linked || shared || session.company.isPresent();
  return together && key && !game.rematchId && !game.raceId
    ? { id: game.id, key, created }
    : undefined;
}

/** Which game the page shows, and the way from one game to the next. */
export class Table extends Store<{ sitting?: Sitting; problem?: Problem }> {
  #games = 0;
  #stopWatching = () => {};

  async open(id: string): Promise<void> {
    const key = keyFor(id);
    const answer = await api<Game>(`games/${id}`, { key });
    if (!answer.ok) {
      if (answer.problem.code === "not_found") forgetGame(id);
      this.#leave();
      return this.set({ problem: answer.problem });
    }
    noticeAbsence(id, answer.value.version);
    // A link's key may be wrong, so it never replaces one that is kept.
    if (key && !keptKey(id)) keepKey(id, key);
    const created = recentGame(id)?.created ?? false;
    this.#sit(new GameSession(answer.value, key), { created, linked: !created });
  }

  /** A game of one's own, which the server will hear of at the first click. */
  draft(rules: Rules): void {
    this.#sitAtDraft(draftOf(rules, "random"), rules);
  }

  draftLayout(layout: string[], { height, width, mines, spread }: Shape, start?: Cell): void {
    const rules: Rules = { height, width, mines, spread, firstOpen: "unprotected", noGuess: false };
    const { sitting } = this.get();
    // A game still in play is not one to come back to: a rematch would take the others out of it.
    const finished = sitting && isOver(sitting.session.get().game) ? partyOf(sitting) : undefined;
    const awayFrom = finished ?? sitting?.awayFrom;
    this.#sitAtDraft(draftOf(rules, "layout"), { layout, spread }, { start, awayFrom });
  }

  /** A new game, for everyone who has this one's link. */
  async startNext(rules: Rules): Promise<void> {
    const { sitting } = this.get();
    if (!sitting) return;
    const party = partyOf(sitting) ?? sitting.awayFrom;
    if (!party) return this.draft(rules);
    const answer = await api<Game>(`games/${party.id}/rematch`, { key: party.key, body: rules });
    if (answer.ok) await this.#catchUp(sitting.session, answer.value, party);
    else if (answer.problem.code === "not_found") this.draft(rules);
    else notifyProblem(answer.problem);
  }

  /** Goes to the latest of the games that followed this one, to play or only to watch as before. */
  async follow(
    session: GameSession,
    id = session.get().game.rematchId,
    party?: Party,
  ): Promise<void> {
    const answer = await api<Game>(`games/${id}`);
    if (answer.ok) await this.#catchUp(session, answer.value, party);
    else notifyProblem(answer.problem);
  }

  markLinked(): void {
    this.#amend({ linked: true });
  }

  #amend(change: Partial<Sitting>): void {
    const { sitting } = this.get();
    if (sitting) this.set({ sitting: { ...sitting, ...change } });
  }

  async #catchUp(from: GameSession, game: Game, party?: Party): Promise<void> {
    if (game.rematchId) return this.follow(from, game.rematchId, party);
    const { sitting } = this.get();
    // The answer and the socket both bring the news; the first one counts.
    if (sitting?.session !== from) return;
    const { key, created } = party ?? { key: from.get().key, created: sitting.created };
    history.replaceState(null, "", addressWithKeptKey("g", game.id, key));
    this.#sit(new GameSession(game, key), { created, linked: true });
  }

  #sitAtDraft(game: Game, recipe: GameRequest, detour: Partial<Arrangement> = {}): void {
    this.get().sitting?.session.pauseIfSolo();
    history.replaceState(null, "", "/");
    this.#sit(new GameSession(game, undefined, recipe), {
      created: true,
      linked: false,
      ...detour,
    });
  }

  #leave(): void {
    this.#stopWatching();
    this.get().sitting?.session.close();
  }

  #sit(session: GameSession, arrangement: Arrangement): void {
    this.#leave();
    this.set({ sitting: { session, number: ++this.#games, isBest: false, ...arrangement } });
    let before = session.get();
    this.#stopWatching = session.subscribe(() => {
      const previous = before;
      before = session.get();
      this.#react(session, previous, arrangement.created);
    });
    this.#keepBooks(before, arrangement.created);
  }

  #react(session: GameSession, before: SessionState, created: boolean): void {
    const now = session.get();
    const { id, rematchId } = now.game;
    if (id !== before.game.id) history.replaceState(null, "", addressWithKeptKey("g", id, now.key));
    if (rematchId && !before.game.rematchId) void this.follow(session);
    const keyWasWrong = before.key && !now.key && keptKey(id) === before.key;
    if (now.gone || keyWasWrong) {
      forgetGame(id);
      forgetKey(id);
    } else this.#keepBooks(now, created);
  }

  #keepBooks(state: SessionState, created: boolean): void {
    if (state.game.id && state.key && keepBooks(state, created)) this.#amend({ isBest: true });
  }
}
