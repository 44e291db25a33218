import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Address } from "../../../core/client/client";
import { isRunning } from "../../../core/client/game/copy";
import type { Undone } from "../../../core/client/game/undone";
import type { Click, Command } from "../../../core/contract/commands";
import { problemOf } from "../../../core/contract/result";
import type { Analysis, Cell, Problem } from "../../../core/contract/types";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import type { Result } from "../../../core/domain/result";
import { positionIn } from "../../../core/engine/game/position";
import { type GameState, hasFixedLayout } from "../../../core/engine/game/state";
import { CELL_PIXELS } from "../../../core/formats/replays/pixels";
import { askSolver } from "../../solver/solver";
import type { GameNotes } from "../../store/saved-game";
import { Batching } from "../../sync/batching";
import type { Connection } from "../../sync/follower";
import { GameLine } from "../../sync/game-line";
import { OtherTabs } from "../../sync/other-tabs";
import type { Presence } from "../../sync/presence";
import type { SyncedGame } from "../../sync/synced-game";
import { layAtRandom, layNoGuess } from "./laying";
import { isBestTime, reviewWhenOver, syncOf } from "./standing";
import { extendTrail } from "./trail";

/** A contest's board goes up three times before its end at most, however long it takes. */
const CONTEST_BATCHES_END_MS = 500_000;

/** The game on the screen. Components ask it to play, and do not know whether page or room answers. */
export class GameSession {
  readonly shown = computed(() => this.#synced().show());
  readonly game = computed(() => this.shown.value.game);
  /** How it stands with the server and the browser's storage. */
  readonly sync = computed(() => syncOf(this.#synced()));
  readonly isBestTime = computed(() => isBestTime(this.#synced()));
  /** The first cell of a no-guess board, while the solver lays its mines. */
  readonly laying = signal<Cell | null>(null);
  /** The latest refusal that the player should hear of. */
  readonly problem = signal<Problem | null>(null);
  readonly connection: ReadonlySignal<Connection>;
  readonly presence: Presence;
  readonly playerId: string;
  readonly notes: Readonly<GameNotes>;
  readonly wasOverAtFirst: boolean;
  readonly #game: SyncedGame;
  readonly #line: GameLine;
  readonly #batching: Batching;
  readonly #otherTabs: OtherTabs;
  readonly #closed = new AbortController();
  /** Clicks that came while the mines were being laid. */
  #held: Click[] = [];

  constructor(game: SyncedGame) {
    const { device, replica } = game;
    this.#game = game;
    this.#line = new GameLine(game);
    this.#batching = new Batching(() => this.#line.flush(), replica.isUploaded());
    this.#otherTabs = new OtherTabs(game);
    this.connection = this.#line.connection;
    this.presence = this.#line.presence;
    this.playerId = replica.playerId;
    this.notes = game.notes;
    this.wasOverAtFirst = isOver(game.view());
    game.problem.subscribe((problem) => (this.problem.value = problem));
    device.onScreen.add(replica.id);
    if (game.isBehind()) void game.post();

    const { events, isHidden } = device.platform;
    const { signal } = this.#closed;
    events.addEventListener("visibilitychange", () => isHidden() && this.#stepAway(), { signal });
    events.addEventListener("pagehide", () => this.#stepAway(), { signal });
    signal.addEventListener("abort", reviewWhenOver(game));
  }

  address(): Address {
    return this.#synced().address();
  }

  canPlay(): boolean {
    return this.address().key !== undefined;
  }

  /** Null where the room alone knows the mines. */
  state(): GameState | null {
    return this.#synced().replica.copy().state;
  }

  /** The time that `startedAt` goes by. */
  readonly now = (): number => this.#game.clock.now();

  /** For the questions in past.ts, which are loaded only once a game is over. */
  ask<Reply>(question: (game: SyncedGame) => Reply): Reply {
    return question(this.#game);
  }

  /** Moves that were shown, and turned out not to count. */
  undone(): Undone | undefined {
    return this.#synced().replica.undone;
  }

  forgetUndone(): void {
    this.#game.forgetUndone();
  }

  /** Calls back when the group is led on to its next game. */
  onSummons(listener: () => void): void {
    this.#line.onSummons = listener;
  }

  click(click: Click): void {
    const state = this.state();
    const { action, row, column } = click;
    const starts =
      state &&
      !hasFixedLayout(state) &&
      action !== "none" &&
      state.game.wouldStartWith({ action, row, column });
    if (this.laying.peek()) this.#held.push(click);
    else if (!starts) this.#give(click);
    else if (state.settings.noGuess) void this.#startNoGuess(state, click);
    else this.#give({ ...click, layout: layAtRandom(state.settings, { row, column }) });
  }

  /** Follows the mouse while the clock runs, in cells from the board's corner. */
  travel(across: number, down: number): void {
    const { startedAt } = this.shown.peek();
    if (startedAt === null || !this.canPlay()) return;
    const trail = (this.#game.notes.trail ??= { points: [], pathPx: 0 });
    extendTrail(trail, this.now() - startedAt, across * CELL_PIXELS, down * CELL_PIXELS);
  }

  setPaused(paused: boolean): void {
    this.#give({ type: "pause", paused });
  }

  setLives(lives: number): void {
    this.#give({ type: "lives", lives });
  }

  /** For a link that is handed out: from now on the room gets every move at once. */
  share(): void {
    if (this.canPlay() && this.state()?.shared === false) this.#give({ type: "share" });
  }

  /** Gives a board that was brought from elsewhere its address, before its first click. */
  begin(): void {
    this.#game.begin();
    this.#batching.later();
  }

  /** For what the room can do only once it has every move. */
  catchUp(): Promise<Result<null, Problem>> {
    return this.#game.catchUp();
  }

  async hint(): Promise<Result<Analysis | null, Problem>> {
    if (!this.state()) return this.#game.device.network.api.askForHint(this.address());
    const position = positionIn(this.game.value);
    const hint = await askSolver(({ analysePosition }) => analysePosition(position));
    if (hint.ok && !this.game.value.assisted) this.#give({ type: "hint" });
    return hint;
  }

  close(): void {
    this.#stepAway();
    this.#closed.abort();
    this.#otherTabs.close();
    this.#line.close();
    this.#game.device.onScreen.delete(this.#game.replica.id);
  }

  /** Whatever reads it this way is computed again when it changes. */
  #synced(): SyncedGame {
    void this.#game.changes.value;
    return this.#game;
  }

  async #startNoGuess({ settings }: GameState, click: Click): Promise<void> {
    const { row, column } = click;
    this.laying.value = { row, column };
    const laid = await layNoGuess(settings, { row, column });
    const held = this.#held.splice(0);
    this.laying.value = null;
    if (this.#closed.signal.aborted) return;
    if (!laid.ok) return void (this.problem.value = laid.refusal);
    this.#give({ ...click, layout: laid.value });
    for (const later of held) this.click(later);
  }

  #give(command: Command): void {
    const before = this.shown.peek();
    const wasWaiting = this.#game.isBehind();
    if (!this.#record(command)) return;
    const { game, pressed } = this.shown.peek();
    const state = this.state();
    // Without the mines, a click behind others may do more than the page can tell.
    const mayMatter = state
      ? command.type !== "click" || game.version > before.game.version
      : wasWaiting || game !== before.game || pressed !== before.pressed;
    if (!mayMatter) return;
    if (!this.#game.hasBegun) this.#game.begin();
    const isUrgent =
      !state || state.shared || isOver(game) || (command.type === "pause" && command.paused);
    if (isOver(game)) void this.#game.save();
    if (isUrgent) this.#batching.now();
    else if (!state.race || game.elapsedMs < CONTEST_BATCHES_END_MS) this.#batching.later();
  }

  #record(command: Command): boolean {
    const given = this.#game.give(command);
    if (given.ok) this.#otherTabs.tell(given.value);
    // Fast clicks run past the end of a game, which is no news.
    else if (given.refusal.code !== "game_over") this.problem.value = problemOf(given.refusal);
    return given.ok;
  }

  /** Stops the clock of a game that nobody else is playing, and leaves nothing unsaid. */
  #stepAway(): void {
    const game = this.game.peek();
    const isAlone = this.presence.players.peek().length === 0;
    if (this.canPlay() && isAlone && isRunning(game) && !game.raceId && !game.partyId)
      this.#record({ type: "pause", paused: true });
    this.#batching.cancel();
    this.#game.leave();
  }
}
