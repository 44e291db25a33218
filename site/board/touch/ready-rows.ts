import type { Viewport } from "../viewport";

/** How long the cells keep their size before a zoom is taken to be over. */
const SETTLE_MS = 300;

/**
 * A large board lays out only the rows in sight, which keeps a zoom quick, but makes a pan stutter
 * at each row that comes in. So between zooms the other rows are made ready, one in a frame.
 */
export function readyRows(viewport: Viewport, signal: AbortSignal): { show(): void } {
  const rows = (selector: string) => viewport.field.querySelectorAll(`.large > ${selector}`);
  let shape = "";
  let timer: number | undefined;
  let frame = 0;

  function readyNext(waiting: Element[]): void {
    if (signal.aborted || waiting.length === 0) return;
    waiting.shift()?.classList.add("ready");
    frame = requestAnimationFrame(() => readyNext(waiting));
  }

  function show(): void {
    const now = `${viewport.cellSize()} ${viewport.isTall()}`;
    if (now === shape) return;
    shape = now;
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    for (const row of rows(".ready")) row.classList.remove("ready");
    timer = setTimeout(() => readyNext([...rows(".row")]), SETTLE_MS);
  }

  return { show };
}
