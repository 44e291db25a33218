import type { GameMessage } from "../../../worker/contract/live";
import type { CreatedGame, Game, GameRequest, Move, Problem } from "../../../worker/contract/types";
import { api, type Answer } from "../http";
import { randomText } from "../random";
import type { Connection } from "../socket";
import { Store } from "../store";
import { Company } from "./company";
import { Courier } from "./courier";
import { GameLine } from "./line";
import type { Parcel } from "./outbox";
import { afterChange, isRunning, startOf, type SessionState } from "./state";

/** One game, kept in step with the server. */
export class GameSession extends Store<SessionState> {
  readonly company = new Company((cell) => {
    if (this.get().key) this.#line?.send({ type: "pointer", cell });
  });
  readonly #client = randomText();
  readonly #courier = new Courier({
    post: (parcel) => this.#post(parcel),
    onWaiting: (waiting) => this.#wait(waiting),
    onProblem: (problem) => this.#hear(problem),
  });
  readonly #recipe: GameRequest | undefined;
  #line: GameLine | undefined;
  #pauseWhenIdle = false;
  #closed = false;

  /** With a `recipe`, the game is a draft that the first move creates. */
  constructor(game: Game, key: string | undefined, recipe?: GameRequest) {
    super({
      game,
      key,
      startedAt: performance.now() - game.elapsedMs,
      waiting: [],
      connection: "connecting",
      shared: false,
      problem: null,
      gone: false,
    });
    this.#recipe = recipe;
    if (!recipe) this.#connect();
  }

  canPlay(): boolean {
    const { game, key } = this.get();
    return !game.id || key !== undefined;
  }

  play(move: Move): void {
    this.#pauseWhenIdle = false;
    this.#courier.carry(move);
  }

  /** Creates a draft before its first move, so that it has a link. */
  create(): void {
    if (!this.get().game.id) this.#courier.carry();
  }

  /** Calls one of this game's routes, with its key. With a body, that is a POST. */
  call<Value>(route: string, body?: unknown): Promise<Answer<Value>> {
    const { game, key } = this.get();
    return api(`games/${game.id}${route}`, { key, body, keepalive: route === "/pause" });
  }

  async setPaused(paused: boolean): Promise<void> {
    // A move that arrived after the pause would end it.
    this.#pauseWhenIdle = paused && !this.#courier.isIdle();
    if (this.#pauseWhenIdle) return;
    const answer = await this.call<Game>("/pause", { paused });
    if (answer.ok) this.#accept(answer.value);
    else this.#hear(answer.problem);
  }

  /** Stops the clock of a game that nobody else is playing. */
  pauseIfSolo(): void {
    const { game, key, connection, shared } = this.get();
    const alone = connection === "live" ? this.company.get().players.length === 0 : !shared;
    if (key && alone && isRunning(game) && !game.raceId) void this.setPaused(true);
  }

  close(): void {
    this.#closed = true;
    this.#courier.dropAll();
    this.#line?.close();
  }

  #change(change: Partial<SessionState>): void {
    this.set({ ...this.get(), ...change });
  }

  #connect(): void {
    const identity = () => ({ key: this.get().key, client: this.#client });
    this.#line = new GameLine(this.get().game.id, identity, {
      onMessage: (message) => this.#receive(message),
      onConnection: (connection) => this.#reconnected(connection),
      onGone: () => this.#change({ gone: true }),
      poll: () => this.#refresh(),
    });
  }

  #reconnected(connection: Connection): void {
    if (connection !== "live") this.company.forget();
    this.#change({ connection });
    this.#courier.use(connection === "live" ? (this.#line ?? null) : null);
  }

  #receive(message: GameMessage): void {
    const { game } = this.get();
    switch (message.type) {
      case "game":
        return this.#accept(message.game);
      case "change":
        if (message.version > game.version) this.#accept(afterChange(game, message));
        return;
      case "done":
        return this.#courier.delivered(message.ref);
      case "problem":
        if (message.ref === null) return this.#hear(message.problem);
        return this.#courier.refused(message.ref, message.problem);
      case "presence":
        return this.company.meet(message);
      case "pointer":
        return this.company.see(message.id, message.cell);
    }
  }

  /** Socket and HTTP can overtake each other; the later version wins. */
  #accept(game: Game): void {
    const state = this.get();
    if (game.version < state.game.version) return;
    const movedByAnother = game.version > state.game.version && this.#courier.isIdle();
    const startedAt = startOf(state, game, performance.now());
    this.#change({ game, startedAt, shared: state.shared || movedByAnother });
  }

  async #refresh(): Promise<boolean> {
    const answer = await this.call<Game>("");
    if (answer.ok) this.#accept(answer.value);
    else if (answer.problem.code === "not_found") this.#change({ gone: true });
    return answer.ok;
  }

  async #post({ ref, moves }: Parcel): Promise<Answer<Game>> {
    if (!this.get().game.id) return this.#createWith(moves);
    const answer = await this.call<Game>(`/moves?client=${this.#client}&ref=${ref}`, moves);
    if (answer.ok) this.#accept(answer.value);
    return answer;
  }

  async #createWith(moves: Move[]): Promise<Answer<Game>> {
    const answer = await api<CreatedGame>("games", { body: { ...this.#recipe, moves } });
    if (!answer.ok || this.#closed) return answer;
    this.#change({ key: answer.value.key, connection: "connecting" });
    this.#accept(answer.value);
    this.#connect();
    return answer;
  }

  #wait(waiting: Move[]): void {
    this.#change({ waiting });
    if (this.#pauseWhenIdle && waiting.length === 0) void this.setPaused(true);
  }

  #hear(problem: Problem): void {
    const { code } = problem;
    if (code === "not_found") this.#change({ gone: true });
    // Fast clicks run past the end of a game, which is no news.
    else if (code !== "game_over") this.#change({ problem });
    if (code === "wrong_key") this.#change({ key: undefined });
    if (code === "wrong_key" || code === "no_guess_impossible") this.#courier.dropAll();
    if (code === "game_over" || code === "race_closed") void this.#refresh();
  }
}
