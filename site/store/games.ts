import { merged } from "../../core/client/game/move-queue";
import type { Stamped } from "../../core/contract/commands";
import type { Database, Errand, Names, Reading, Writing } from "./database";
import { needsUpload, type SavedGame } from "./saved-game";

const STORES: Names = ["games", "commands", "outbox"];

const commandsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

async function find(within: Reading | Writing, id: string): Promise<SavedGame | undefined> {
  const [game, loose] = await Promise.all([
    within.objectStore("games").get(id),
    within.objectStore("commands").getAll(commandsOf(id)),
  ]);
  return game && { ...game, commands: merged(game.commands, loose) };
}

/** A game and its place in the outbox change together, so no upload is ever forgotten. */
function put(writing: Writing, id: string, game?: SavedGame, errand?: Errand) {
  const games = writing.objectStore("games");
  const outbox = writing.objectStore("outbox");
  const due = game && needsUpload(game) ? "upload" : errand;
  return Promise.all([
    game ? games.put(game, id) : games.delete(id),
    writing.objectStore("commands").delete(commandsOf(id)),
    due ? outbox.put(due, id) : outbox.delete(id),
  ]);
}

const withCommandsOf = (game: SavedGame, other: SavedGame | undefined): SavedGame =>
  other?.playerId === game.playerId
    ? { ...game, commands: merged(other.commands, game.commands) }
    : game;

/** The games that this browser plays, and the outbox. Each write answers with whether it was stored. */
export class GameStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  load(id: string): Promise<SavedGame | undefined> {
    return this.#database.read(["games", "commands"], (reading) => find(reading, id));
  }

  /** Undefined if they cannot be read. */
  ids(): Promise<string[] | undefined> {
    return this.#database.read(["games"], (reading) => reading.objectStore("games").getAllKeys());
  }

  async errands(): Promise<[id: string, errand: Errand][]> {
    const errands = await this.#database.read(["outbox"], async (reading) => {
      const outbox = reading.objectStore("outbox");
      const [ids, due] = await Promise.all([outbox.getAllKeys(), outbox.getAll()]);
      return ids.map((id, place): [string, Errand] => [id, due[place]!]);
    });
    return errands ?? [];
  }

  saveCommand(id: string, command: Stamped): Promise<boolean> {
    return this.#write((writing) => {
      const writes = [
        writing.objectStore("commands").put(command, [id, command.client, command.ref]),
        writing.objectStore("outbox").put("upload", id),
      ];
      // The page may be closing, and would not be there to see the transaction out.
      writing.commit();
      return Promise.all(writes);
    });
  }

  /** The commands that other tabs have saved are kept. */
  save(game: SavedGame): Promise<boolean> {
    return this.#write(async (writing) =>
      put(writing, game.id, withCommandsOf(game, await find(writing, game.id))),
    );
  }

  replace(game: SavedGame): Promise<boolean> {
    return this.#write((writing) => put(writing, game.id, game));
  }

  /** For games from elsewhere. Of two copies, the one that was played further counts. */
  merge(games: readonly SavedGame[]): Promise<boolean> {
    async function add(writing: Writing, game: SavedGame) {
      const known = await find(writing, game.id);
      const isAhead = !known || game.commands.length > known.commands.length;
      const whole = isAhead ? withCommandsOf(game, known) : withCommandsOf(known, game);
      await put(writing, game.id, whole);
    }
    return this.#write((writing) => Promise.all(games.map((game) => add(writing, game))));
  }

  /** It also takes whatever the outbox holds for it. With an errand, that takes its place. */
  remove(id: string, errand?: Errand): Promise<boolean> {
    return this.#database.erase(STORES, (writing) => put(writing, id, undefined, errand));
  }

  #write(work: (writing: Writing) => Promise<unknown>): Promise<boolean> {
    return this.#database.write(STORES, work);
  }
}
