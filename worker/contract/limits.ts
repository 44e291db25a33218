/** What a client can meet. Those a minute are in wrangler.toml; docs/limits.md lists them all. */
export const LIMITS = {
  side: 100,
  nameLength: 24,
  seedLength: 64,
  clientLength: 64,
  bodyBytes: 1024 * 1024,
  jsonDepth: 8,
  batchMoves: 1000,
  storedMoves: 50_000,
  /** Past this many stored requests, a room takes no more pauses or changes of name. */
  storedRequests: 100_000,
  rememberedClients: 1000,
  socketMessageBytes: 128 * 1024,
  socketsPerRoom: 500,
  socketMessagesPerSecond: 200,
  movesPerPage: 1000,
  standingsPerPage: 100,
  raceDays: 7,
  duelHealth: 1000,
  duelMana: 1000,
  duelTurns: 200,
} as const;
