import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../core/contract/types";
import { network } from "../browser";
import { reloadFromNetwork } from "../offline/release";
import type { Connection } from "../sync/follower";
import { commonText } from "../text";
import { useWindowEvent } from "./hooks";

const NOTICE_MS = 6000;
const NEVER_COVERED = ".board, .gauges, .tools, .duel-actions";

const notice = signal("");
const spoken = signal({ text: "", turn: 0 });
let noticeTimer: number | undefined;

/** Shows a line at the edge of the screen for a few seconds. */
export function notify(text: string): void {
  notice.value = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.value = ""), NOTICE_MS);
}

export const notifyLoadFailed = (): void => notify(commonText().loadFailed);

export function notifyProblem(problem: Problem): void {
  import("../text/problems").then(
    ({ problemText }) => notify(problemText(problem)),
    notifyLoadFailed,
  );
}

/** Says a line to screen readers alone. */
export function announce(text: string): void {
  spoken.value = { text, turn: spoken.peek().turn + 1 };
}

function coversPlay(notices: HTMLElement): boolean {
  const { top, bottom } = notices.getBoundingClientRect();
  return [...document.querySelectorAll(NEVER_COVERED)].some((part) => {
    const box = part.getBoundingClientRect();
    return box.top < bottom && box.bottom > top;
  });
}

/** At the top of the screen, or else at its foot, or else over the header, wherever that has gone. */
function place(notices: HTMLElement | null): boolean {
  if (!notices?.firstChild) return true;
  return ["top", "bottom", "header"].some((at) => {
    notices.dataset.at = at;
    return at !== "header" && !coversPlay(notices);
  });
}

/** Ends the wait before the next try at a server that does not answer, or lets the player sign in. */
export function TryNow() {
  if (!network.outage.value) return null;
  const isRefused = network.outage.value === "refused";
  return (
    <button
      type="button"
      class="link try-now"
      onClick={isRefused ? reloadFromNetwork : () => network.retryNow()}
    >
      {commonText()[isRefused ? "signIn" : "tryNow"]}
    </button>
  );
}

export function Notices({ connection }: { connection: Connection | undefined }) {
  const notices = useRef<HTMLDivElement>(null);
  const { text, turn } = spoken.value;
  const outage = network.outage.value;
  const trouble = commonText()[outage === "quota" || outage === "refused" ? outage : "offline"];
  const isRefusalUntold = outage === "refused" && !document.querySelector(".upload-note");
  const shown = notice.value || ((connection === "offline" || isRefusalUntold) && trouble);
  useLayoutEffect(() => {
    if (!place(notices.current) && notice.peek()) scrollTo({ top: 0 });
  }, [shown]);
  useWindowEvent("scroll", () => place(notices.current));
  return (
    <>
      <div ref={notices} class="notices" role="status">
        {shown && (
          <p class={notice.value ? "notice" : "notice warning"}>
            {shown}
            {!notice.value && <TryNow />}
          </p>
        )}
      </div>
      <div class="visually-hidden" aria-live="polite" data-announcer>
        {/* A new element each time, so that the same words are said again. */}
        <p key={turn}>{text}</p>
      </div>
    </>
  );
}
