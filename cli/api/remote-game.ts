import { randomUUID } from "node:crypto";
import type { Answer } from "../../core/client/answer";
import type { Address, Client } from "../../core/client/client";
import type { GameMessage } from "../../core/contract/live";
import { isOver } from "../../core/domain/minesweeper/game/game";
import type { Analysis, CreatedGame, Game, GameRequest, Move } from "../../core/contract/types";
import type { Live } from "../../library/live";
import { type Api, isRefusal } from "./client";

/** A game on a server, and what was last heard of it. */
export class RemoteGame {
  /** With one, moves go by a socket, which alone can name their player. */
  name: string | undefined;
  // With these two a move that is sent again, after a lost answer, counts once.
  readonly #client = randomUUID();
  #ref = 0;
  #live: Live<GameMessage> | undefined;

  private constructor(
    readonly api: Api,
    private readonly key: Address["key"],
    public state: Game,
  ) {}

  static of(api: Api, game: CreatedGame): RemoteGame {
    return new RemoteGame(api, game.key, game);
  }

  static async create(api: Api, request: GameRequest): Promise<RemoteGame> {
    return RemoteGame.of(api, await api.ask((client) => client.createGame(request)));
  }

  static async join(api: Api, { id, key }: Address): Promise<RemoteGame> {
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

  getUp(): void {
    this.#live?.close();
  }

  async play(moves: readonly Move[]): Promise<void> {
    const resend = { client: this.#client, ref: ++this.#ref };
    if (await this.#isDoneBySocket(moves, resend.ref)) return this.refresh();
    const played = await this.#unlessOver((client) =>
      client.playMoves(this.#address(), moves, resend),
    );
    if (played) this.state = played;
  }

  /** Nothing, where the game turns out to be over. */
  hint(): Promise<Analysis | undefined> {
    return this.#unlessOver((client) => client.askForHint(this.#address()));
  }

  /** Where it is not, HTTP tries the same again, and tells what is wrong. */
  async #isDoneBySocket(moves: readonly Move[], ref: number): Promise<boolean> {
    const live = (this.#live ??= await this.#sitDown());
    if (!live) return false;
    live.send({ type: "moves", ref, moves: [...moves] });
    // A `for await` would close it on leaving.
    const messages = live[Symbol.asyncIterator]();
    for (let next = await messages.next(); !next.done; next = await messages.next()) {
      if (next.value.type === "problem") return false;
      if (next.value.type === "done" && next.value.ref === ref) return true;
    }
    this.#live = undefined;
    return false;
  }

  async #sitDown(): Promise<Live<GameMessage> | undefined> {
    const { key, name } = this;
    if (name === undefined) return undefined;
    const live = await this.api.listen<GameMessage>("games", this.state.id);
    live?.send({ type: "join", key, name, client: this.#client });
    return live;
  }

  #address(): Address {
    return { id: this.state.id, key: this.key };
  }

  /** Another player may end the game at any time, and a freeze may outlast our wait: that is news. */
  async #unlessOver<Value>(
    question: (client: Client) => Promise<Answer<Value>>,
  ): Promise<Value | undefined> {
    try {
      return await this.api.ask(question);
    } catch (error) {
      if (!isRefusal(error, "game_over", "race_closed", "frozen")) throw error;
      await this.refresh();
      return undefined;
    }
  }
}
