/** A game's page, with its replay already running. A group's tables know whose daily it is. */
export const replayAddressOf = (gameId: string, groupId?: string): string =>
  `/g/${gameId}?replay${groupId ? `&group=${groupId}` : ""}`;

const query = () => new URLSearchParams(location.search);

export const isReplayAddress = (): boolean => query().has("replay");

export const groupInAddress = (): string | null => query().get("group");
