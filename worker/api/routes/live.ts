import type { Refused } from "../../../core/contract/result";
import type { Env } from "../../rooms/env";
import type { Noun } from "../../rooms/shared/room";
import { type Operation, operation } from "../operation";

/** A WebSocket, which the room itself accepts or refuses. */
export const liveOperation = (
  noun: Noun,
  description: string,
  connect: (env: Env, id: string, request: Request) => Promise<Response | Refused>,
): Operation =>
  operation({
    name: `${noun}Live`,
    method: "get",
    path: `/${noun}s/:id/live`,
    noun,
    summary: `Follow a ${noun} over a WebSocket`,
    description,
    status: 101,
    problems: ["limit_reached"],
    async handle({ env, id, request }) {
      const answer = await connect(env, id, request);
      // The headers of a room's own answer cannot be added to.
      return answer instanceof Response && !answer.webSocket
        ? new Response(answer.body, answer)
        : answer;
    },
  });
