import type { Env } from "../env";
import { ask } from "./ask";

/** A room calls so many games at a time, with this rest between. */
export const GAME_BATCH = { games: 40, restMs: 1000 };
const RETRY_MS = 60_000;
const KEY = "games to delete";

/** Deletes a game for its race or party. Answers false where that has to be tried again. */
export async function discardGame(env: Env, id: string): Promise<boolean> {
  const answer = await ask(env.GAMES, id, (room) => room.discard());
  return answer.ok || answer.refusal.code !== "unavailable";
}

/** The games of a deleted race or party, which go a batch at a time. It stores nothing but their ids. */
export class Disposal {
  readonly #storage: DurableObjectStorage;
  readonly #env: Env;
  readonly #erase: () => Promise<void>;

  constructor(storage: DurableObjectStorage, env: Env, erase: () => Promise<void>) {
    this.#storage = storage;
    this.#env = env;
    this.#erase = erase;
  }

  isUnderWay(): boolean {
    return this.#left() !== undefined;
  }

  /** The list takes the room's place in one commit, with an alarm in case this call is cut short. */
  async begin(games: readonly string[], dropRoom: () => void): Promise<void> {
    this.#storage.transactionSync(() => {
      dropRoom();
      this.#storage.kv.put(KEY, games);
    });
    await this.#storage.setAlarm(Date.now() + RETRY_MS);
    await this.proceed();
  }

  async proceed(): Promise<void> {
    const batch = this.#left()?.slice(0, GAME_BATCH.games) ?? [];
    const answers = await Promise.all(batch.map((id) => discardGame(this.#env, id)));
    const gone = new Set(batch.filter((_id, index) => answers[index]));
    const left = this.#left()?.filter((id) => !gone.has(id));
    if (!left) return;
    if (left.length === 0) return this.#erase();
    if (gone.size > 0) this.#storage.kv.put(KEY, left);
    await this.#storage.setAlarm(Date.now() + (gone.size > 0 ? GAME_BATCH.restMs : RETRY_MS));
  }

  #left(): string[] | undefined {
    return this.#storage.kv.get<string[]>(KEY);
  }
}
