// The games that a ledger keeps itself: the latest unfinished one, and those that hold a record.
import { isRunning } from "../../../core/client/game/copy";
import { Replica } from "../../../core/client/game/replica";
import type { PackedGame } from "../../../core/contract/ledger";
import { allOf, type Facts } from "../../../core/player/facts";
import { isUnfinished } from "../../../core/player/played";
import { byRecord, recordsOf } from "../../../core/player/records";
import type { SavedGame } from "../../store/saved-game";
import type { Device } from "../device";
import type { Remote } from "./remote";

type Versions = Readonly<Record<string, number>>;

/** A longer one does not fit a body, and stays with its room and its browser. */
const MOST_CHARACTERS = 900_000;

function wantedIn(facts: Facts) {
  const played = allOf(facts, "played");
  const unfinished = played.findLast((game) => game.kind === "game" && isUnfinished(game))?.id;
  const records = [...byRecord(played).values()].flatMap((games) => {
    const { fastest, quickest, mostEfficient } = recordsOf(games);
    return [fastest, quickest, mostEfficient].flatMap((game) => game?.id ?? []);
  });
  return { unfinished, all: new Set([...records, ...(unfinished ? [unfinished] : [])]) };
}

/** The pointer's way is most of a game's size, and stays on its device. */
async function pack({ trail, ...game }: SavedGame): Promise<PackedGame> {
  const json = JSON.stringify({ ...game, trail: trail && { ...trail, points: [] } });
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { id: game.id, version: game.commands.length, text };
}

function unpack({ text }: PackedGame): Promise<SavedGame> {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json() as Promise<SavedGame>;
}

/** Another device would take a game whose clock runs for a crashed one, and pause it. */
const isAtRest = (game: SavedGame) =>
  !isRunning(new Replica(game).copy().show({ origin: "", now: 0 }).game);

export async function fetchGame(device: Device, remote: Remote, id: string): Promise<void> {
  await device.games.merge([await unpack(await remote.game(id))]);
}

/** Answers with what the ledger keeps afterwards. */
export async function exchangeGames(device: Device, remote: Remote, head: number, kept: Versions) {
  const { unfinished, all } = wantedIn(device.ledger.facts);
  let drop = Object.keys(kept).filter((id) => !all.has(id));
  let latest = kept;
  async function send(games: PackedGame[]) {
    latest = (await remote.exchange({ after: head, games, drop })).games;
    drop = [];
  }
  // A finished game never gets further.
  for (const id of [...all].filter((each) => each === unfinished || !(each in kept))) {
    const game = await device.games.load(id);
    const lead = (game?.commands.length ?? -1) - (kept[id] ?? -1);
    if (lead < 0) await fetchGame(device, remote, id);
    const packed = game && lead > 0 && isAtRest(game) && (await pack(game));
    if (packed && packed.text.length <= MOST_CHARACTERS) await send([packed]);
  }
  if (drop.length > 0) await send([]);
  return latest;
}
