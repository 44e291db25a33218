import { CLOSE_GONE, PING, PONG } from "../../../core/contract/live";
import type { Noun } from "../../rooms/shared/room";

interface Message {
  from: "server" | "client";
  shape: string;
  description: string;
  /** JavaScript, in which `key` is the room's key. The socket's example sends it. */
  example?: string;
}

const wholeRoom = (noun: Noun, when = "At once, and after every change."): Message => ({
  from: "server",
  shape: `{ type: "${noun}", ${noun} }`,
  description: `The ${noun}, as reading it answers. ${when}`,
});

const OF_EVERY_SOCKET: Message[] = [
  {
    from: "server",
    shape: '{ type: "problem", ref, problem }',
    description:
      "For a message that is refused. The socket stays open. `ref` is null where none could be read.",
  },
  {
    from: "client",
    shape: PING,
    description: `A bare text, answered with \`${PONG}\`. Close code ${CLOSE_GONE} means that there is nothing to reconnect to.`,
  },
];

const OF_A_GAME: Message[] = [
  wholeRoom("game", "At once, and after a pause, a first hint or a rematch."),
  {
    from: "client",
    shape: '{ type: "join", key?, name?, client? }',
    description: "To play, or to change the name. Without the right key the socket watches.",
    example: '{ type: "join", key }',
  },
  {
    from: "client",
    shape: '{ type: "moves", ref, moves }',
    description: "A batch of moves. With a `client` in the join, a resent `ref` counts once.",
    example: '{ type: "moves", ref: 1, moves: [{ row: 0, column: 0 }] }',
  },
  {
    from: "server",
    shape:
      '{ type: "change", version, status, minesLeft, livesLeft, frozenMs, elapsedMs, score, player, cells }',
    description:
      "To everyone, once for each stored request. `cells` holds `[row, column, symbol]` for each cell that changed.",
  },
  {
    from: "server",
    shape: '{ type: "done", ref, version }',
    description: "To the sender of moves, after their `change` if they had one.",
  },
];

const OF_A_PARTY: Message[] = [
  wholeRoom("party"),
  {
    from: "client",
    shape: '{ type: "join", key }',
    description: "From then on the party is sent as that key reads it.",
    example: '{ type: "join", key }',
  },
];

const OF_A_RACE: Message[] = [
  wholeRoom("race", "At once, and when its first page has changed, a few times a second at most."),
  {
    from: "server",
    shape: '{ type: "later", entries, practiceEntries }',
    description: "The standings have changed, but only past the first page.",
  },
];

const OWN: Partial<Record<Noun, Message[]>> = {
  game: OF_A_GAME,
  race: OF_A_RACE,
  party: OF_A_PARTY,
};

/** What crosses a room's socket. OpenAPI has no word for that, so it goes under `x-messages`. */
export const messagesOf = (noun: Noun): Message[] => [
  ...(OWN[noun] ?? [wholeRoom(noun)]),
  ...OF_EVERY_SOCKET,
];
