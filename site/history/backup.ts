// One gzipped file of JSON lines, so that neither writing nor reading holds every replay at once.
import { Replica } from "../../core/client/game/replica";
import { ok, type Result } from "../../core/domain/result";
import { isRecord, storedItems, storeItem } from "../store/item";
import { addGames, loadGame, type SavedGame, savedGameIds } from "../play/session/saved-games";
import { mergeItem } from "./merge-items";
import { loadSummaries, mergeSummaries } from "./store";
import { isSummary, type Summary } from "./summary";

const HEADER = { backup: "edgesweeper", format: 2 };
const GAMES_A_WRITE = 200;
const LONGEST_LINE = 64 * 1024 * 1024;

export type BackupFault = "foreign" | "newer" | "damaged" | "storage";

async function* linesOfBackup(): AsyncGenerator<unknown> {
  yield HEADER;
  for (const [item, value] of storedItems()) yield { item, value };
  for (const summary of await loadSummaries()) yield { summary };
  for (const id of await savedGameIds()) yield { game: await loadGame(id) };
  yield { end: true };
}

export function writeBackup(): Promise<Blob> {
  const [lines, encoder] = [linesOfBackup(), new TextEncoder()];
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
async function* linesIn(file: Blob): AsyncGenerator<Record<string, unknown>> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const bytes =
    first === 0x1f && second === 0x8b
      ? file.stream().pipeThrough(new DecompressionStream("gzip"))
      : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > LONGEST_LINE) throw new RangeError("A line is too long.");
    for (const line of lines) yield Object(JSON.parse(line));
  }
}

/** Whether it opens. A game that does not would leave its page blank. */
function isSavedGame(found: unknown): found is SavedGame {
  try {
    const game = found as SavedGame;
    new Replica(game).copy().show({ origin: "", now: 0 });
    return typeof game.id === "string" && typeof game.key === "string";
  } catch {
    return false;
  }
}

/** Reads the whole file once, so that a bad one changes nothing. */
async function faultIn(file: Blob): Promise<BackupFault | null> {
  let [isOurs, hasEnd] = [false, false];
  try {
    for await (const line of linesIn(file)) {
      if (!isOurs && line.backup !== HEADER.backup) return "foreign";
      if (!isOurs && Number(line.format) > HEADER.format) return "newer";
      if ("summary" in line && !isSummary(line.summary)) return "damaged";
      [isOurs, hasEnd] = [true, line.end === true];
    }
  } catch {
    hasEnd = false;
  }
  if (!isOurs) return "foreign";
  return hasEnd ? null : "damaged";
}

/** Merges a backup into this browser. Answers with how many games were new, and how many would not open. */
export async function readBackup(
  file: Blob,
): Promise<Result<{ added: number; unreadable: number }, BackupFault>> {
  const fault = await faultIn(file);
  if (fault) return { ok: false, refusal: fault };
  const [summaries, games, own]: [Summary[], SavedGame[], Map<string, unknown>] = [
    [],
    [],
    storedItems(),
  ];
  let unreadable = 0;
  try {
    for await (const { item, value, summary, game } of linesIn(file)) {
      if (typeof item === "string") storeItem(item, mergeItem(item, own.get(item), value));
      if (isSummary(summary)) summaries.push(summary);
      if (isRecord(game) && isSavedGame(game)) games.push(game);
      else unreadable += Number(game !== undefined);
      if (games.length >= GAMES_A_WRITE) await addGames(games.splice(0));
    }
    await addGames(games);
    return ok({ added: await mergeSummaries(summaries), unreadable });
  } catch {
    return { ok: false, refusal: "storage" };
  }
}
