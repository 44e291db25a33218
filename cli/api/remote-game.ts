import { randomUUID } from "node:crypto";
import type { Answer } from "../../core/client/answer";
import type { Address, Client } from "../../core/client/client";
import { isOver } from "../../core/domain/minesweeper/game/game";
import type { Analysis, Game, GameRequest, Move } from "../../core/contract/types";
import { Refused, type Api } from "./client";
import type { PlayLink } from "./link";

/** A game on a server, and what was last heard of it. */
export class RemoteGame {
  // With these two a move that is sent again, after a lost answer, counts once.
  readonly #client = randomUUID();
  #ref = 0;

  private constructor(
    readonly api: Api,
    private readonly key: string,
    public state: Game,
  ) {}

  static async create(api: Api, request: GameRequest): Promise<RemoteGame> {
    const game = await api.ask((client) => client.createGame(request));
    return new RemoteGame(api, game.key, game);
  }

  static async join(api: Api, { id, key }: PlayLink): Promise<RemoteGame> {
    return new RemoteGame(api, key, await api.ask((client) => client.readGame({ id, key })));
  }

  get isOver(): boolean {
    return isOver(this.state);
  }

  get playUrl(): string {
    return `${this.state.url}#${this.key}`;
  }

  async refresh(): Promise<void> {
    this.state = await this.api.ask((client) => client.readGame(this.#address()));
  }

  async play(moves: readonly Move[]): Promise<void> {
    const resend = { client: this.#client, ref: ++this.#ref };
    const played = await this.#unlessOver((client) =>
      client.playMoves(this.#address(), moves, resend),
    );
    if (played) this.state = played;
  }

  /** Nothing, where the game turns out to be over. */
  hint(): Promise<Analysis | undefined> {
    return this.#unlessOver((client) => client.askForHint(this.#address()));
  }

  #address(): Address {
    return { id: this.state.id, key: this.key };
  }

  /** Another player may end the game at any time, which is news and no failure. */
  async #unlessOver<Value>(
    question: (client: Client) => Promise<Answer<Value>>,
  ): Promise<Value | undefined> {
    try {
      return await this.api.ask(question);
    } catch (error) {
      if (!(error instanceof Refused && error.problem.code === "game_over")) throw error;
      await this.refresh();
      return undefined;
    }
  }
}
