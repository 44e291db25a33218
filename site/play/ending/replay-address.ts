const QUERY = "?replay";

/** A game's page, with its replay already running. */
export const replayAddressOf = (gameId: string): string => `/g/${gameId}${QUERY}`;

export const isReplayAddress = (): boolean => location.search === QUERY;
