import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, icons } from "../ui/icons";
import "./pause-cover.css";
import { playText } from "./text";

/** Lies over a paused board. Only a player is given `onResume`. */
export function PauseCover({ onResume }: { onResume: (() => unknown) | null }) {
  const text = playText();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  // A game can be opened paused, before the idle page has fetched this guard.
  useLayoutEffect(() => void import("../ui/second-press").catch(() => {}), []);
  return (
    <div class="pause-cover">
      <h2>{text.paused}</h2>
      {onResume && (
        <button ref={button} type="button" class="button primary" onClick={onResume}>
          <Icon path={icons.play} />
          {text.resume}
        </button>
      )}
    </div>
  );
}
