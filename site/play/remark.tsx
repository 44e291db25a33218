import { useEffect, useRef } from "preact/hooks";

/** The hint's sentence. It is always there, if empty, so that screen readers hear it change. */
export function Remark({ sentence }: { sentence: string }) {
  const remark = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!sentence) return;
    const cell = document.querySelector("[data-note=safe], [data-note=guess]");
    // The cell comes last: where the screen cannot hold both, it matters more.
    for (const shown of [remark.current, cell]) shown?.scrollIntoView({ block: "nearest" });
  }, [sentence]);
  return (
    <p ref={remark} class="remark" aria-live="polite">
      {sentence}
    </p>
  );
}
