import type { Viewport } from "../viewport";

/**
 * Keeps the same cells in the middle when the phone is turned, which may swap rows and columns.
 * Answers with what notes the place. It is for each frame, since a resize comes too late to ask.
 */
export function keepPlaceWhenTurned(viewport: Viewport, signal: AbortSignal): () => void {
  const { scroller } = viewport;
  /** In cells from the board's top left, as it was drawn. */
  let middle: { left: number; top: number; wasTall: boolean } | undefined;
  // A browser's bars that slide away change only the height.
  let width = innerWidth;

  function restore(): void {
    if (innerWidth === width) return;
    width = innerWidth;
    if (!middle) return;
    const isSwapped = middle.wasTall !== viewport.isTall();
    const size = viewport.cellSize();
    scroller.scrollTo(
      (isSwapped ? middle.top : middle.left) * size - scroller.clientWidth / 2,
      (isSwapped ? middle.left : middle.top) * size - scroller.clientHeight / 2,
    );
  }

  addEventListener("resize", restore, { signal });
  return () => {
    if (innerWidth !== width) return;
    const size = viewport.cellSize();
    middle = {
      left: (scroller.scrollLeft + scroller.clientWidth / 2) / size,
      top: (scroller.scrollTop + scroller.clientHeight / 2) / size,
      wasTall: viewport.isTall(),
    };
  };
}
