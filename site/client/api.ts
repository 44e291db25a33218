import type { Call } from "../../core/client/answer";
import { clientOver } from "../../core/client/client";
import { overHttp } from "../../core/client/http";
import { safeToRepeat } from "./creations";
import { keepKey } from "./keys";
import { noteAnswer } from "./outage";

const TIMEOUT_MS = 10_000;

const send = safeToRepeat(
  overHttp({
    origin: "",
    request: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
  }),
);

const client = clientOver(async <Value>(call: Call) => {
  const answer = await send<Value>(call);
  noteAnswer(answer.ok ? null : answer.refusal);
  return answer;
});

/** The site's own server. No call throws: no answer, or one that is not ours, is `unavailable`. */
export const api: typeof client = {
  ...client,
  // Whichever page makes a race, its maker is to be able to close it.
  async createRace(request) {
    const answer = await client.createRace(request);
    if (answer.ok) keepKey(answer.value.id, answer.value.key);
    return answer;
  },
};
