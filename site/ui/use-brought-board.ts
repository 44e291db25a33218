import { isBusy } from "../board/keyboard";
import { useWindowEvent } from "./hooks";

/** Text or a file that was pasted or dropped anywhere on the page. */
export function useBroughtBoard(onBrought: (brought: string | File) => void): void {
  function take(event: Event, data: DataTransfer | null) {
    const file = data?.files[0];
    // Text aimed at a field is the field's; a file never is.
    const brought = file ?? (isBusy(event) ? "" : data?.getData("text/plain"));
    if (!brought) return;
    event.preventDefault();
    onBrought(brought);
  }
  useWindowEvent("paste", (event) => take(event, event.clipboardData));
  useWindowEvent("drop", (event) => take(event, event.dataTransfer));
  useWindowEvent("dragover", (event) => event.preventDefault());
}
