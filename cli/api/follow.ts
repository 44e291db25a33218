import { setTimeout as sleep } from "node:timers/promises";
import type { Address } from "../../core/client/client";
import type { Duel, Party } from "../../core/contract/types";
import type { Api } from "./client";

/** Also the pace of polling, where no socket gets through. */
const RECONNECT_MS = 1000;

interface Followed {
  duel: Duel;
  party: Party;
}

const ROOMS = {
  duel: { kind: "duels", read: "readDuel" },
  party: { kind: "parties", read: "readParty" },
} as const;

/** Gives a room's state now and after each change, through lost connections, until the signal. */
export async function* follow<Noun extends keyof Followed>(
  api: Api,
  noun: Noun,
  at: Address,
  signal?: AbortSignal,
): AsyncGenerator<Followed[Noun]> {
  const { kind, read } = ROOMS[noun];
  for (;;) {
    const live = await api.listen<Partial<Followed>>(kind, at.id);
    if (signal?.aborted) return live?.close();
    signal?.addEventListener("abort", () => live?.close());
    if (at.key) live?.send({ type: "join", key: at.key });
    for await (const message of live ?? []) {
      const state = message[noun];
      if (state) yield state as Followed[Noun];
    }
    await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
    if (signal?.aborted) return;
    yield (await api.ask<Duel | Party>((client) => client[read](at))) as Followed[Noun];
  }
}
