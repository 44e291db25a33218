const MARKER = 999_999;

/** A client on a live route. It keeps presence apart, as a client that does not know it would. */
export function listenTo(socket) {
  const [unread, presences] = [[], []];
  let wake = () => {};
  socket.addEventListener("message", ({ data }) => {
    const message = data === "pong" ? data : JSON.parse(data);
    (message.type === "presence" ? presences : unread).push(message);
    wake();
  });
  const closed = new Promise((resolve) => socket.addEventListener("close", resolve));

  const send = (message) =>
    socket.send(
      typeof message === "string" || message instanceof Uint8Array
        ? message
        : JSON.stringify(message),
    );

  async function next() {
    while (unread.length === 0) await new Promise((resolve) => (wake = resolve));
    return unread.shift();
  }

  /** All that came before the room's answer to a bad message, which is sent as a marker. */
  async function drain() {
    send({ type: "marker", ref: MARKER });
    const messages = [];
    for (let message = await next(); message.ref !== MARKER; message = await next())
      messages.push(message);
    return messages;
  }

  const close = () => void (socket.readyState === 1 && socket.close(1000));
  return { send, next, drain, presences, closed, close };
}
