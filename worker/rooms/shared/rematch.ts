import type { Result } from "../../contract/result";

export type RematchEvent = { type: "rematch"; id: string };

interface Rematchable<State> {
  enter<Value>(work: (state: State) => Result<Value>): Result<Value>;
  journal: { append(event: RematchEvent): void };
}

/**
 * Names a rematch in the room that it follows, once it exists. Other requests may have come in
 * while it was being made, so the room is entered afresh.
 */
export function linkRematch<
  State extends { rematchId: string | null },
  Next extends { id: string },
>(room: Rematchable<State>, next: Result<Next>, announce: (state: State) => void): Result<Next> {
  if (!next.ok) return next;
  return room.enter((state) => {
    if (state.rematchId !== null) return next;
    room.journal.append({ type: "rematch", id: next.value.id });
    announce(state);
    return next;
  });
}
