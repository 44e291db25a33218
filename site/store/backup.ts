// One gzipped file of JSON lines, so that neither writing nor reading holds every replay at once.
import { Replica } from "../../core/client/game/replica";
import type { Command } from "../../core/contract/commands";
import { MOVE_ACTIONS } from "../../core/contract/words";
import { ok, type Result } from "../../core/domain/result";
import { allOf, type Fact, isRemoved } from "../../core/player/facts";
import { anyFact } from "../../core/player/schemas";
import { factsOfFormat2 } from "./format-2/facts";
import { type Ownership, ownershipOf } from "./format-2/played";
import { summary } from "./format-2/shapes";
import type { GameStore } from "./games";
import type { Ledger } from "./ledger";
import type { SavedGame } from "./saved-game";

const HEADER = { backup: "edgesweeper", format: 3 };
const GAMES_A_WRITE = 200;
const LONGEST_LINE = 64 * 1024 * 1024;

export type BackupFault = "foreign" | "newer" | "damaged" | "storage";

interface Stores {
  readonly ledger: Ledger;
  readonly games: GameStore;
}

export interface Restored {
  /** Games that were not listed before. */
  readonly added: number;
  /** Replays that would not open. */
  readonly unreadable: number;
  /** Of a format-2 backup, which has no times to merge them by. */
  readonly settings: unknown;
}

async function* linesOfBackup({ ledger, games }: Stores): AsyncGenerator<unknown> {
  yield HEADER;
  for (const fact of ledger.facts.values()) yield { fact };
  for (const id of (await games.ids()) ?? []) yield { game: await games.load(id) };
  yield { end: true };
}

export function writeBackup(stores: Stores): Promise<Blob> {
  const lines = linesOfBackup(stores);
  const encoder = new TextEncoder();
  const stream = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      const { done, value } = await lines.next();
      if (done) controller.close();
      else controller.enqueue(encoder.encode(`${JSON.stringify(value)}\n`));
    },
  });
  return new Response(stream.pipeThrough(new CompressionStream("gzip"))).blob();
}

/** Some browsers unpack a download by themselves, so plain lines are read too. */
async function* textsIn(file: Blob): AsyncGenerator<string> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  const bytes = isPacked
    ? file.stream().pipeThrough(new DecompressionStream("gzip"))
    : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream("utf-8", { fatal: true })).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split(/[\r\n]/);
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > LONGEST_LINE) throw new RangeError("A line is too long.");
    yield* lines;
  }
  yield rest;
}

async function* linesIn(file: Blob): AsyncGenerator<Record<string, unknown>> {
  for await (const text of textsIn(file)) if (text.trim()) yield Object(JSON.parse(text));
}

const CLICKS: readonly string[] = [...MOVE_ACTIONS, "none"];
const OTHER_COMMANDS: Record<Exclude<Command["type"], "click">, true> = {
  pause: true,
  hint: true,
  share: true,
  lives: true,
};

/** With any other, the replay would be of a game that was never played. */
const isKnown = (command: Command): boolean =>
  command.type === "click"
    ? CLICKS.includes(command.action)
    : Object.hasOwn(OTHER_COMMANDS, command.type);

/** Whether it opens. A game that does not would leave its page blank. */
function isSavedGame(found: unknown): found is SavedGame {
  try {
    const game = found as SavedGame;
    new Replica(game).copy().show({ origin: "", now: 0 });
    return (
      typeof game.id === "string" && typeof game.key === "string" && game.commands.every(isKnown)
    );
  } catch {
    return false;
  }
}

/** All but the replays, from a first reading of the whole file, so that a bad one changes nothing. */
class Contents {
  readonly facts: Fact[] = [];
  readonly items = new Map<string, unknown>();
  readonly summaries: unknown[] = [];
  readonly ownerships = new Map<string, Ownership>();
  fault: BackupFault | null = "foreign";

  async read(file: Blob): Promise<void> {
    try {
      for await (const line of linesIn(file)) if (!this.#take(line)) return;
    } catch {
      this.fault ??= "damaged";
    }
  }

  /** Answers with whether to read on. */
  #take(line: Record<string, unknown>): boolean {
    if (this.fault === "foreign" && line.backup !== HEADER.backup) return false;
    this.fault = line.end === true ? null : "damaged";
    if (Number(line.format) > HEADER.format) {
      this.fault = "newer";
      return false;
    }
    if ("fact" in line) this.facts.push(anyFact.parse(line.fact));
    if ("summary" in line) this.summaries.push(summary.parse(line.summary));
    if (typeof line.item === "string") this.items.set(line.item, line.value);
    const game = Object(line.game) as SavedGame;
    if (typeof game.key === "string") this.ownerships.set(game.id, ownershipOf(game));
    return true;
  }
}

/** Answers with how many would not open, or with null if the others could not be stored. */
async function restoreReplays(file: Blob, { ledger, games }: Stores): Promise<number | null> {
  const batch: SavedGame[] = [];
  let unreadable = 0;
  for await (const { game } of linesIn(file)) {
    if (game === undefined) continue;
    if (!isSavedGame(game)) unreadable++;
    else if (!isRemoved(ledger.facts, game.id)) batch.push(game);
    if (batch.length >= GAMES_A_WRITE && !(await games.merge(batch.splice(0)))) return null;
  }
  return (await games.merge(batch)) ? unreadable : null;
}

/** Merges a backup into this browser. */
export async function readBackup(
  file: Blob,
  stores: Stores,
  now: number,
): Promise<Result<Restored, BackupFault>> {
  const { ledger, games } = stores;
  const contents = new Contents();
  await contents.read(file);
  if (contents.fault) return { ok: false, refusal: contents.fault };
  const listed = new Set(ledger.facts.keys());
  const isStored = await ledger.add([...contents.facts, ...factsOfFormat2(contents, now)]);
  const unreadable = isStored ? await restoreReplays(file, stores) : null;
  if (unreadable === null) return { ok: false, refusal: "storage" };
  // The backup may say that a game which is still here was deleted.
  for (const id of (await games.ids()) ?? [])
    if (isRemoved(ledger.facts, id)) await games.remove(id);
  const added = allOf(ledger.facts, "played").filter(({ id }) => !listed.has(id)).length;
  return ok({ added, unreadable, settings: contents.items.get("settings") });
}
