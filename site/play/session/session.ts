import { computed, signal } from "@preact/signals";
import { isRunning } from "../../../core/client/game/copy";
import type { Click, Command } from "../../../core/contract/commands";
import { problemOf } from "../../../core/contract/result";
import type { Analysis, Cell, Problem } from "../../../core/contract/types";
import { isOver } from "../../../core/domain/minesweeper/game/game";
import type { Result } from "../../../core/domain/result";
import { positionIn } from "../../../core/engine/game/position";
import { type GameState, hasFixedLayout } from "../../../core/engine/game/state";
import { CELL_PIXELS } from "../../../core/formats/replays/pixels";
import { api } from "../../client/api";
import { askSolver } from "../../solver/solver";
import { Batching } from "./batching";
import { GameLink } from "./game-link";
import type { KeptGame } from "./kept-game";
import { layAtRandom, layNoGuess } from "./laying";
import { OtherTabs } from "./other-tabs";
import { extendTrail } from "./trail";

/** The game on the screen. Components ask it to play, and do not know whether page or room answers. */
export class GameSession {
  readonly kept: KeptGame;
  readonly link: GameLink;
  readonly shown = computed(() => {
    void this.kept.changes.value;
    return this.kept.replica.copy().show({ origin: location.origin, now: Date.now() });
  });
  readonly game = computed(() => this.shown.value.game);
  /** The first cell of a no-guess board, while the solver lays its mines. */
  readonly laying = signal<Cell | null>(null);
  readonly #batching: Batching;
  readonly #otherTabs: OtherTabs;
  readonly #closed = new AbortController();
  /** Clicks that came while the mines were being laid. */
  #held: Click[] = [];

  constructor(kept: KeptGame) {
    this.kept = kept;
    this.link = new GameLink(kept);
    this.#batching = new Batching(() => this.link.flush(), kept.replica.isUploaded());
    this.#otherTabs = new OtherTabs(kept);
    if (kept.isBehind()) void kept.post();
    const { signal } = this.#closed;
    addEventListener("visibilitychange", () => document.hidden && this.#stepAway(), { signal });
    addEventListener("pagehide", () => this.#stepAway(), { signal });
  }

  canPlay(): boolean {
    return this.kept.key.value !== undefined;
  }

  /** Null where the room alone knows the mines. */
  state(): GameState | null {
    void this.kept.changes.value;
    return this.kept.replica.copy().state;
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
    if (startedAt !== null && this.canPlay())
      extendTrail(
        this.kept.trail,
        Date.now() - startedAt,
        across * CELL_PIXELS,
        down * CELL_PIXELS,
      );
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
    this.kept.begin();
    this.#batching.later();
  }

  async hint(): Promise<Result<Analysis | null, Problem>> {
    if (!this.state()) return api.askForHint(this.kept.address());
    const position = positionIn(this.game.value);
    const hint = await askSolver(({ analysePosition }) => analysePosition(position));
    if (hint.ok && !this.game.value.assisted) this.#give({ type: "hint" });
    return hint;
  }

  close(): void {
    this.#stepAway();
    this.#closed.abort();
    this.#otherTabs.close();
    this.link.close();
  }

  async #startNoGuess({ settings }: GameState, click: Click): Promise<void> {
    const { row, column } = click;
    this.laying.value = { row, column };
    const laid = await layNoGuess(settings, { row, column });
    const held = this.#held.splice(0);
    this.laying.value = null;
    if (this.#closed.signal.aborted) return;
    if (!laid.ok) return void (this.kept.problem.value = laid.refusal);
    this.#give({ ...click, layout: laid.value });
    for (const later of held) this.click(later);
  }

  #give(command: Command): void {
    const [before, wasWaiting] = [this.shown.peek(), this.kept.isBehind()];
    if (!this.#record(command)) return;
    const { game, pressed } = this.shown.peek();
    const state = this.state();
    // Without the mines, a click behind others may do more than the page can tell.
    const mayMatter = state
      ? command.type !== "click" || game.version > before.game.version
      : wasWaiting || game !== before.game || pressed !== before.pressed;
    if (!mayMatter) return;
    if (!this.kept.hasBegun.peek()) this.kept.begin();
    const isUrgent =
      !state || state.shared || isOver(game) || (command.type === "pause" && command.paused);
    if (isOver(game)) this.kept.save();
    if (isUrgent) this.#batching.now();
    else this.#batching.later();
  }

  #record(command: Command): boolean {
    const given = this.kept.give(command);
    if (given.ok) this.#otherTabs.tell(given.value);
    // Fast clicks run past the end of a game, which is no news.
    else if (given.refusal.code !== "game_over") this.kept.problem.value = problemOf(given.refusal);
    return given.ok;
  }

  /** Stops the clock of a game that nobody else is playing, and leaves nothing unsaid. */
  #stepAway(): void {
    const game = this.game.peek();
    const isAlone = this.link.presence.players.peek().length === 0;
    if (this.canPlay() && isAlone && isRunning(game) && !game.raceId && !game.partyId)
      this.#record({ type: "pause", paused: true });
    this.#batching.cancel();
    this.kept.leave();
  }
}
