import type { Env } from "../env";
import { ask } from "../shared/ask";
import type { PartyRecord, RoomOfParty } from "./record";

const RETRY_MS = 10_000;

/** For a party that was deleted. Should this fail, the group's offer still ends within hours. */
export async function withdrawFromGroup(env: Env, { group, state }: PartyRecord): Promise<void> {
  if (group) await ask(env.GROUPS, group.id, (room) => room.dropParty(state.id));
}

/** Brings a group's party's podiums to the group. The alarm repeats one until it is confirmed. */
export class GroupReporter {
  readonly #env: Env;
  readonly #room: RoomOfParty;

  constructor(env: Env, room: RoomOfParty) {
    this.#env = env;
    this.#room = room;
  }

  nextDueAt({ group }: PartyRecord): number {
    if (!group?.untold.length) return Infinity;
    // Each wait is as long as all those before it.
    return Date.now() + Math.max(RETRY_MS, Date.now() - this.#room.journal.touchedAt());
  }

  async report(): Promise<void> {
    const { journal } = this.#room;
    const { group, state } = journal.state() ?? {};
    if (!group || !state) return;
    for (const ending of group.untold) {
      const answer = await ask(this.#env.GROUPS, group.id, (room) =>
        room.endParty(state.id, ending),
      );
      if (!answer.ok && answer.refusal.code !== "not_found") return;
      if (journal.state()?.group?.untold[0]?.serial === ending.serial)
        journal.append({ events: [], told: ending.serial });
    }
  }
}
