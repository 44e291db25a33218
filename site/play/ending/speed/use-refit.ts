import { useEffect } from "preact/hooks";

const refit = () => void dispatchEvent(new Event("resize"));

/** For what takes its room from the board, which measures its own only when the window changes. */
export function useRefit(): void {
  useEffect(() => {
    refit();
    return () => void requestAnimationFrame(refit);
  }, []);
}
