import type { Refs, Stamped } from "../../contract/commands";

/**
 * Every command that a player has given in one game, and how far the room has stored them. Those
 * that it has are kept too: a game that has left the server is uploaded from them again.
 */
export class MoveQueue {
  #all: Stamped[] = [];
  #waiting: Stamped[] = [];
  readonly #given = new Map<string, number>();
  readonly #stored = new Map<string, number>();

  constructor(commands: readonly Stamped[], stored: Refs) {
    this.settle(stored);
    for (const command of commands) this.add(command);
  }

  nextRefOf(client: string): number {
    return (this.#given.get(client) ?? 0) + 1;
  }

  /** Takes a command that is its client's next, and tells whether it still waits for the room. */
  add(command: Stamped): boolean {
    if (command.ref !== this.nextRefOf(command.client)) return false;
    this.#given.set(command.client, command.ref);
    this.#all.push(command);
    return this.#waits(command) && this.#waiting.push(command) > 0;
  }

  /** Answers with the commands that waited until now. */
  settle(refs: Refs): Stamped[] {
    let due = 0;
    for (const [client, ref] of refs) {
      const before = this.#stored.get(client) ?? 0;
      due += Math.max(0, Math.min(ref, this.#given.get(client) ?? 0) - before);
      this.#stored.set(client, Math.max(ref, before));
    }
    // They are at the front, and a long upload must not go through all the others at each answer.
    let end = 0;
    while (due > 0 && end < this.#waiting.length)
      due -= Number(!this.#waits(this.#waiting[end++]!));
    const front = this.#waiting.slice(0, end);
    const rest = this.#waiting.slice(end);
    this.#waiting = front.filter((command) => this.#waits(command)).concat(rest);
    return front.filter((command) => !this.#waits(command));
  }

  unsettleAll(): void {
    this.#stored.clear();
    this.#waiting = [...this.#all];
  }

  dropWaiting(): void {
    this.#all = this.#all.filter((command) => !this.#waits(command));
    this.#waiting = [];
  }

  waiting(): readonly Stamped[] {
    return this.#waiting;
  }

  all(): readonly Stamped[] {
    return this.#all;
  }

  refs(): Refs {
    return [...this.#stored];
  }

  #waits({ client, ref }: Stamped): boolean {
    return ref > (this.#stored.get(client) ?? 0);
  }
}

/** The commands of several lists as one, each once, by time as far as each client's order allows. */
export function merged(...lists: readonly (readonly Stamped[])[]): Stamped[] {
  const once = new Map(
    lists.flat().map((command) => [`${command.ref} ${command.client}`, command]),
  );
  const latest = new Map<string, number>();
  const timed = [...once.values()]
    .sort((one, other) => one.ref - other.ref)
    .map((command) => {
      const at = Math.max(command.at, latest.get(command.client) ?? 0);
      latest.set(command.client, at);
      return { command, at };
    });
  return timed.sort((one, other) => one.at - other.at).map(({ command }) => command);
}
