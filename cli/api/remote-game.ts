import { randomUUID } from "node:crypto";
import type { Analysis, CreatedGame, Game, GameRequest, Move } from "../../worker/contract/types";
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
    const game = await api.post<CreatedGame>("/games", request);
    return new RemoteGame(api, game.key, game);
  }

  static async join(api: Api, { id, key }: PlayLink): Promise<RemoteGame> {
    return new RemoteGame(api, key, await api.get<Game>(`/games/${id}`, key));
  }

  get isOver(): boolean {
    return this.state.status !== "ready" && this.state.status !== "playing";
  }

  get playUrl(): string {
    return `${this.state.url}#${this.key}`;
  }

  async refresh(): Promise<void> {
    this.state = await this.api.get(`/games/${this.state.id}`, this.key);
  }

  async play(moves: readonly Move[]): Promise<void> {
    const query = `client=${this.#client}&ref=${++this.#ref}`;
    const played = await this.#unlessOver<Game>(`moves?${query}`, moves);
    if (played) this.state = played;
  }

  /** Nothing, where the game turns out to be over. */
  hint(): Promise<Analysis | undefined> {
    return this.#unlessOver("hint", {});
  }

  /** Another player may end the game at any time, which is news and no failure. */
  async #unlessOver<Answer>(route: string, body: unknown): Promise<Answer | undefined> {
    try {
      return await this.api.post<Answer>(`/games/${this.state.id}/${route}`, body, this.key);
    } catch (error) {
      if (!(error instanceof Refused && error.problem.code === "game_over")) throw error;
      await this.refresh();
      return undefined;
    }
  }
}
