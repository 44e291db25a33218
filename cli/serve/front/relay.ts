import { type RawData, WebSocket } from "ws";
import { PING } from "../../../core/contract/live";

/** What may wait for one reader. workerd itself would keep any amount, and for ever. */
const MOST_OWED_BYTES = 1024 * 1024;

/** These say that no code came, and cannot be sent. */
const [NO_CODE, CUT_OFF] = [1005, 1006];

/** Ends one side as the other ended: a room tells a player who left from one who was cut off. */
function closeAlike(socket: WebSocket, code: number, reason: Buffer): void {
  if (code === CUT_OFF) socket.terminate();
  else if (code === NO_CODE) socket.close();
  else socket.close(code, reason);
}

const isPing = (data: RawData) => data instanceof Buffer && data.length < 8 && `${data}` === PING;

/** workerd reads a socket in order, so its pong tells that the room has dealt with the message. */
function deliver(room: WebSocket, data: RawData, binary: boolean): Promise<void> {
  return new Promise((resolve) => {
    if (room.readyState !== WebSocket.OPEN) return resolve();
    function done() {
      room.off("pong", done).off("close", done);
      resolve();
    }
    room.on("pong", done).on("close", done);
    room.send(data, { binary });
    room.ping();
  });
}

/** Joins a client's socket to its room's. A client that was dropped connects again, and catches up. */
export function relay(
  client: WebSocket,
  room: WebSocket,
  inTurn: (work: () => Promise<void>) => Promise<void>,
): void {
  room.on("message", (data, binary) => {
    if (client.bufferedAmount > MOST_OWED_BYTES) client.terminate();
    else client.send(data, { binary });
  });
  room.on("close", (code, reason) => closeAlike(client, code, reason));
  room.resume();

  let delivered = Promise.resolve();
  let waiting = 0;
  client.on("message", (data, binary) => {
    if (++waiting > 1) client.pause();
    delivered = delivered.then(async () => {
      // A heartbeat wakes no room, and so needs no turn.
      if (isPing(data)) room.send(data, { binary });
      else await inTurn(() => deliver(room, data, binary));
      if (--waiting === 0) client.resume();
    });
  });
  // ws closes a socket that breaks the protocol, with the fitting code.
  client.on("error", () => {});
  client.on("close", async (code, reason) => {
    await delivered;
    if (room.readyState !== WebSocket.OPEN) return;
    await inTurn(async () => {
      closeAlike(room, code, reason);
      if (room.readyState !== WebSocket.CLOSED) await new Promise((end) => room.once("close", end));
    });
  });
}
