import type { Move } from "../../core/contract/types";
import { Refused } from "../api/client";
import { warnOfReach } from "../api/reach";
import type { RemoteGame } from "../api/remote-game";
import type { Language } from "../options";
import { drawBoard } from "../terminal/board";
import { nameOfCell, symbolAt } from "../terminal/cells";
import type { Ask } from "../terminal/dialogue";
import { describeHint } from "./hint";
import { parseOrder, type Order } from "./orders";
import { WORDS, type Words } from "./words";

export class ConsoleGame {
  constructor(
    private readonly game: RemoteGame,
    private readonly language: Language,
    private rulers: boolean,
  ) {}

  private get words(): Words {
    return WORDS[this.language];
  }

  async run(ask: Ask): Promise<void> {
    console.log(this.words.start);
    // A won game's board comes with its ending.
    const { version, status } = this.game.state;
    if (version > 0 && status !== "won") console.log(`${this.#board()}\n`);
    while (!this.game.isOver) {
      const order = parseOrder(await ask("open: "));
      if (order === "quit") return;
      const reply = await this.#reply(order);
      if (!this.game.isOver) console.log(`${reply}\n`);
    }
    console.log(this.#ending());
  }

  async #reply(order: Exclude<Order, "quit"> | undefined): Promise<string> {
    switch (order) {
      case undefined:
        return this.words.notUnderstood;
      case "help":
        return this.words.help;
      case "link":
        warnOfReach(this.game.api, this.language);
        return this.game.playUrl;
      case "rulers":
        this.rulers = !this.rulers;
        return this.#board();
      case "board":
        await this.game.refresh();
        return this.#board();
      case "hint": {
        const analysis = await this.game.hint();
        return analysis ? describeHint(analysis, this.game.state, this.language) : "";
      }
      default:
        return this.#play(order);
    }
  }

  async #play(move: Move): Promise<string> {
    const { board, width, height, version } = this.game.state;
    if (symbolAt(board, move) === undefined) return this.words.offBoard(width, height);
    try {
      await this.game.play([move]);
    } catch (error) {
      const isNoBoard = error instanceof Refused && error.problem.code === "no_guess_impossible";
      if (isNoBoard) return this.words.noBoard;
      throw error;
    }
    return this.game.state.version === version ? this.#whyNothingChanged(move) : this.#board();
  }

  #whyNothingChanged(move: Move): string {
    const symbol = symbolAt(this.game.state.board, move) ?? "";
    if (move.action === "chord") return this.words.noChord;
    if (/[\dX]/.test(symbol)) return this.words.alreadyOpen;
    return move.action === "open" ? this.words.flagged(nameOfCell(move)) : this.#board();
  }

  #ending(): string {
    const { status } = this.game.state;
    if (status === "won") return `${this.#board()}\nWin Game.`;
    return status === "lost" ? "Lose Game." : this.words.expired;
  }

  #board(): string {
    const { board, lives, livesLeft } = this.game.state;
    const drawn = drawBoard(board, this.rulers);
    return lives && lives > 1 ? `${drawn}\n${this.words.lives(livesLeft ?? 0, lives)}` : drawn;
  }
}
