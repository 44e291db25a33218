import type { Problem } from "../../worker/contract/types";
import type { Connection } from "../client/socket";
import { Store } from "../client/store";
import { commonText, problemText } from "../text";
import { useStore } from "./hooks";

const NOTICE_MS = 6000;

const notice = new Store("");
const spoken = new Store({ text: "", turn: 0 });
let noticeTimer: number | undefined;

/** Shows a line at the top of the page for a few seconds. */
export function notify(text: string): void {
  notice.set(text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.set(""), NOTICE_MS);
}

export const notifyProblem = (problem: Problem): void => notify(problemText(problem));

/** Says a line to screen readers alone. */
export function announce(text: string): void {
  spoken.set({ text, turn: spoken.get().turn + 1 });
}

export function Notices({ connection }: { connection: Connection | undefined }) {
  const shown = useStore(notice);
  const { text, turn } = useStore(spoken);
  return (
    <>
      <div class="notices" role="status">
        {connection === "offline" && <p class="notice warning">{commonText().offline}</p>}
        {shown && <p class="notice">{shown}</p>}
      </div>
      <div class="visually-hidden" aria-live="polite" data-announcer>
        {/* A new element each time, so that the same words are said again. */}
        <p key={turn}>{text}</p>
      </div>
    </>
  );
}
