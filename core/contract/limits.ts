import { LONGEST_SIDE } from "../domain/minesweeper/board/size";

/** What a client can meet. Those a minute are in wrangler.toml; docs/limits.md lists them all. */
export const LIMITS = {
  side: LONGEST_SIDE,
  lives: 99,
  nameLength: 24,
  seedLength: 64,
  clientLength: 64,
  bodyBytes: 1024 * 1024,
  jsonDepth: 8,
  batchMoves: 1000,
  storedMoves: 50_000,
  /** Wasted ones included. */
  storedClicks: 100_000,
  /** Changes of lives count too. Past it, those that a page reports are passed over. */
  storedPauses: 10_000,
  /** Past this many stored requests, a room takes no more pauses or changes of name. */
  storedRequests: 100_000,
  rememberedClients: 1000,
  socketMessageBytes: 128 * 1024,
  socketsPerRoom: 500,
  socketMessagesPerSecond: 200,
  movesPerPage: 1000,
  clicksPerPage: 10_000,
  standingsPerPage: 100,
  partyPlayers: 50,
  partyRounds: 20,
  /** Of others' boards, in what a party shows to a player who has finished. */
  watchedCells: 12_800,
  groupMembers: 200,
  /** A try tells each of them, and a request may call only so many rooms. */
  groupsPerPlayer: 20,
  duelHealth: 1000,
  duelMana: 1000,
  duelTurns: 200,
} as const;
