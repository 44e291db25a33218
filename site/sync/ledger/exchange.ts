// Brings a device and its ledger to the same facts.
import type { Exchange, Exchanged } from "../../../core/contract/ledger";
import type { Fact } from "../../../core/player/facts";
import { supersedes } from "../../../core/player/merge";
import { shelfNumberOf } from "../../../core/player/shelves";
import type { Device } from "../device";
import { type Remote, unavailable } from "./remote";

/** In UTF-8 they still fit a body. */
const CHARACTERS_A_BATCH = 300_000;

/** Facts of one shelf go together, so that a long history writes each row about once. */
function batchesOf(facts: readonly Fact[]): Fact[][] {
  const shelved = facts.map((fact) => ({ fact, shelf: shelfNumberOf(fact) }));
  const batches: Fact[][] = [[]];
  let size = 0;
  for (const { fact } of shelved.sort((one, other) => one.shelf - other.shelf)) {
    const { length } = JSON.stringify(fact);
    if (size + length > CHARACTERS_A_BATCH) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)!.push(fact);
    size += length;
  }
  return batches;
}

/** One request, and as many more as its answer has pages. What comes in meanwhile is after the first's head. */
async function wholeAnswer(remote: Remote, after: number, sent: Partial<Exchange>) {
  const first = await remote.exchange({ ...sent, after });
  const pages = [JSON.parse(first.facts) as Fact[]];
  for (let { next } = first; next !== null;) {
    const page = await remote.exchange({ after, from: next });
    pages.push(JSON.parse(page.facts) as Fact[]);
    next = page.next;
  }
  return { answer: first, facts: pages.flat() };
}

/** The head moves on only once the facts before it are stored. */
async function take({ ledger, games }: Device, facts: readonly Fact[]): Promise<void> {
  if (!(await ledger.add(facts, "server"))) throw unavailable("The storage is full or blocked.");
  const removed = new Set(facts.filter(({ type }) => type === "removed").map(({ id }) => id));
  if (removed.size === 0) return;
  for (const id of (await games.ids()) ?? []) if (removed.has(id)) await games.remove(id);
}

/** Sends these facts, and takes those that came after this head. */
export async function exchange(
  device: Device,
  remote: Remote,
  head: number,
  facts: readonly Fact[],
): Promise<Exchanged> {
  let latest: Exchanged | undefined;
  for (const batch of batchesOf(facts)) {
    const whole = await wholeAnswer(remote, latest?.head ?? head, { facts: batch });
    await take(device, whole.facts);
    latest = whole.answer;
    if (latest.isFull) break;
  }
  return latest!;
}

/** For a first meeting, or a room that has lost something: reads all, and sends what it lacks. */
export async function compareAll(device: Device, remote: Remote): Promise<Exchanged> {
  const { answer, facts } = await wholeAnswer(remote, 0, {});
  await take(device, facts);
  const theirs = new Map(facts.map((fact) => [fact.id, fact]));
  const lacking = [...device.ledger.facts.values()].filter((fact) =>
    supersedes(fact, theirs.get(fact.id)),
  );
  return lacking.length > 0 ? exchange(device, remote, answer.head, lacking) : answer;
}
