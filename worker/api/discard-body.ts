const MEBIBYTE = 1024 * 1024;
const MOST_MEBIBYTES = 16;
const PATIENCE_MS = 250;

async function readOn(body: ReadableStream): Promise<void> {
  const reader = body.getReader({ mode: "byob" });
  for (let read = 0; read <= MOST_MEBIBYTES; read++) {
    if ((await reader.readAtLeast(MEBIBYTE, new Uint8Array(MEBIBYTE))).done) return;
  }
}

/**
 * Reads, within reason, what is left of a body that was refused or not needed. workerd drops a
 * connection whose request was not read to its end, and with it the client's next request.
 */
export async function discardBody({ body }: Request): Promise<void> {
  if (body === null || body.locked) return;
  // A body that breaks off has been discarded too.
  await Promise.race([readOn(body).catch(() => {}), scheduler.wait(PATIENCE_MS)]);
}
