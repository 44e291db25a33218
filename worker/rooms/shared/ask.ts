import type { Refused } from "../../../core/contract/result";
import { Outage, refusalFor } from "./faults";

/** A room as others call it. The platform's own type for this loses unions and tuples. */
export type Remote<Room> = {
  [Name in keyof Room]: Room[Name] extends (...given: infer Given) => infer Answer
    ? (...given: Given) => Promise<Awaited<Answer>>
    : never;
};

/**
 * Calls a room through a new stub, since one that has thrown may stay broken. Rooms answer for
 * their own errors, so whatever is thrown here is the platform's: overload, quota or a restart.
 */
export async function ask<Room extends Rpc.DurableObjectBranded, Answer>(
  rooms: DurableObjectNamespace<Room>,
  id: string,
  question: (room: Remote<Room>) => Promise<Answer>,
): Promise<Answer | Refused> {
  try {
    const answer = await question(rooms.getByName(id) as unknown as Remote<Room>);
    // Its data stays. Left undisposed, an answer that a room passed on would hold its call open.
    (answer as Partial<Disposable>)[Symbol.dispose]?.();
    return answer;
  } catch (error) {
    return refusalFor(new Outage(error), "a call to a room");
  }
}
