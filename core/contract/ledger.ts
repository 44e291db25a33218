// What a page and its player's ledger say to each other. It is no part of the API, but an open tab
// must outlive a release, so it too changes only by addition.

export const LEDGER = {
  /** Of its facts as JSON: some 400,000 games. */
  mostCharacters: 200_000_000,
  mostDevices: 20,
  /** The unfinished game, and three records for each level and kind of board, with some to spare. */
  mostGames: 80,
  keptDays: 400,
  codeLastsMs: 5 * 60 * 1000,
};

/** Without the letters that look like digits. Eight of them are 40 bits. */
export const CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const CODE_LENGTH = 8;

/** A code as people type it, or undefined if that cannot be one. */
export function readCode(typed: string): string | undefined {
  const plain = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "");
  const code = plain.replaceAll("O", "0").replace(/[IL]/g, "1");
  return new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`).test(code) ? code : undefined;
}

/** The one route that the device's cookie is sent to. */
export const COOKIE_PATH = "/device";
/** No other origin can send it, since the route answers no preflight. */
export const COOKIE_HEADER = "Edgesweeper-Device";

export interface LinkedDevice {
  readonly number: number;
  readonly label: string;
  readonly linkedAt: number;
}

/** A saved game, packed by the page. Of two, the one with the higher version has more commands. */
export interface PackedGame {
  readonly id: string;
  readonly version: number;
  readonly text: string;
}

export interface Exchange {
  /** The `head` up to which this device has every fact. */
  readonly after: number;
  /** The `next` of the answer before. */
  readonly from: number;
  readonly facts: readonly { readonly type: string; readonly id: string; readonly at: number }[];
  readonly games: readonly PackedGame[];
  /** The ids of games that need be kept no longer. */
  readonly drop: readonly string[];
}

export interface Exchanged {
  /** Those that the device lacks, as JSON, which the Worker passes on without reading it. */
  readonly facts: string;
  /** Null once there are no more. */
  readonly next: number | null;
  readonly head: number;
  /** Of all its facts. A device that then has another number compares everything. */
  readonly count: number;
  /** Whether it had no room for what was sent. */
  readonly isFull: boolean;
  /** The version of each game that it keeps. */
  readonly games: Readonly<Record<string, number>>;
  readonly devices: readonly LinkedDevice[];
  /** The number of the device that asked. */
  readonly you: number;
}

/** Why a device is no longer to upload anything. */
export type Parting = "cutOff" | "deleted";

/** A code as both devices see it. The same `check` on both screens shows that nobody else took it. */
export interface Pairing {
  readonly claim: { readonly label: string; readonly check: string } | null;
  /** Given to the new device once the other has allowed it. */
  readonly ledgerId: string | null;
}
