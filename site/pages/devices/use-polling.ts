import { useEffect } from "preact/hooks";

const POLL_EVERY_MS = 1500;

/** Asks again and again while it has something to ask about, and never twice at once. */
export function usePolling<Subject>(
  subject: Subject | null,
  ask: (subject: Subject) => Promise<unknown>,
) {
  useEffect(() => {
    let isWanted = true;
    async function poll(): Promise<void> {
      if (!isWanted || subject === null) return;
      await ask(subject);
      setTimeout(poll, POLL_EVERY_MS);
    }
    void poll();
    return () => void (isWanted = false);
  }, [subject]);
}
