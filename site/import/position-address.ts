import type { TypedPosition } from "../../core/formats/position";

/** A position travels in the fragment, so its page can be reloaded and shared. */
export function positionAddress({ board, mines }: TypedPosition): string {
  return `/position#${new URLSearchParams({ mines: String(mines ?? ""), board: board.join("-") })}`;
}

export function positionInAddress(): { text: string; mines: string } {
  const fields = new URLSearchParams(location.hash.slice(1));
  return {
    text: fields.get("board")?.replaceAll("-", "\n") ?? "",
    mines: fields.get("mines") ?? "",
  };
}
