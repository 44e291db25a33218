// A creation keeps its Idempotency-Key until it is answered. So whoever tries again after a lost
// answer, also after a reload or in another tab, gets what the first try made.
import { type Call, isRetryable, type Send } from "../../core/client/answer";
import { drawKey } from "../../core/random/tokens";
import { secureRandom } from "../random";
import { isRecord, Stored } from "../store/item";

const MOST_UNANSWERED = 20;

const unanswered = new Stored("creations", (found) => (isRecord(found) ? found : {}));

/** An entry or a seat is the same one under any name. */
const intentOf = ({ path, body }: Call) =>
  path.includes("/") ? path : path + JSON.stringify(body);

function note(intent: string, key?: string): void {
  unanswered.update((all) => {
    const others = Object.entries(all).filter(([other]) => other !== intent);
    return Object.fromEntries((key ? [...others, [intent, key]] : others).slice(-MOST_UNANSWERED));
  });
}

export const safeToRepeat =
  (send: Send): Send =>
  async <Value>(call: Call) => {
    if (!call.creates) return send<Value>(call);
    const intent = intentOf(call);
    const kept = unanswered.peek()[intent];
    const idempotencyKey = typeof kept === "string" ? kept : drawKey(secureRandom);
    note(intent, idempotencyKey);
    const answer = await send<Value>({ ...call, idempotencyKey });
    if (answer.ok || !isRetryable(answer.refusal)) note(intent);
    return answer;
  };
