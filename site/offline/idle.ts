const SETTLE_MS = 800;

/** For what must not stand between a visitor and the first click. */
export function whenIdle(work: () => void): void {
  const soon = () => setTimeout(work, SETTLE_MS);
  if (document.readyState === "complete") soon();
  else addEventListener("load", soon, { once: true });
}
