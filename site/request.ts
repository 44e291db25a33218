const TIMEOUT_MS = 10_000;
const PROBE_AFTER_MS = 5000;
const PROMPT_MS = 60_000;
const UNAUTHORIZED = 401;

/**
 * `fetch` with a time limit. A request also waits while the browser asks for a proxy's password,
 * and giving it up would close that prompt. One without credentials never prompts, and so tells
 * whether the silence may be that.
 */
export async function request(url: string, init: RequestInit): Promise<Response> {
  const limit = new AbortController();
  const { signal } = limit;
  let challenge: Response | undefined;
  const probing = setTimeout(async () => {
    const bare = await fetch("/api/health", { credentials: "omit", signal }).catch(() => {});
    if (bare?.status === UNAUTHORIZED) challenge = new Response(null, { status: UNAUTHORIZED });
  }, PROBE_AFTER_MS);
  const giveUp = () => limit.abort();
  setTimeout(() => (challenge ? setTimeout(giveUp, PROMPT_MS) : giveUp()), TIMEOUT_MS);
  try {
    return await fetch(url, { ...init, signal });
  } catch (error) {
    if (challenge) return challenge;
    throw error;
  } finally {
    clearTimeout(probing);
  }
}
