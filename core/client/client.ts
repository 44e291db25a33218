// The one place that knows the API's addresses.
import type { Report } from "../contract/commands";
import type * as api from "../contract/types";
import type { Confirmed, Deal, DealtEntry, Upload } from "../engine/game/sync";
import type { Call, Send } from "./answer";

/** A game, duel, race or party, and the key to it if one is held. */
export interface Address {
  readonly id: string;
  readonly key?: string | undefined;
}

export type Kind = "games" | "duels" | "races" | "parties";

export const livePathOf = (kind: Kind, id: string): string => `${kind}/${id}/live`;

export function clientOver(send: Send) {
  const to =
    (kind: Kind) =>
    <Value>({ id, key }: Address, route = "", more: Partial<Call> = {}) =>
      send<Value>({ path: `${kind}/${id}${route}`, key, ...more });
  const [game, duel, race, party] = [to("games"), to("duels"), to("races"), to("parties")];
  const creates = true;
  return {
    createGame: (body: api.GameRequest) => send<api.CreatedGame>({ path: "games", body, creates }),
    readGame: (at: Address) => game<api.Game>(at),
    /** With `resend`, a request that arrives twice counts once. */
    playMoves: (at: Address, body: readonly api.Move[], resend?: { client: string; ref: number }) =>
      game<api.Game>(
        at,
        resend ? `/moves?client=${encodeURIComponent(resend.client)}&ref=${resend.ref}` : "/moves",
        { body },
      ),
    listMoves: (at: Address, after = 0) => game<api.MovePage>(at, `/moves?after=${after}`),
    listClicks: (at: Address, after = 0) => game<api.ClickPage>(at, `/clicks?after=${after}`),
    pauseGame: (at: Address, paused: boolean) => game<api.Game>(at, "/pause", { body: { paused } }),
    askForHint: (at: Address) => game<api.Analysis>(at, "/hint", { body: {} }),
    readLayout: (at: Address) => game<api.RevealedLayout>(at, "/layout"),
    reviewGame: (at: Address) => game<api.Review>(at, "/review"),
    rematchGame: (at: Address, body: api.RematchRequest = {}) =>
      game<api.Game>(at, "/rematch", { body }),
    deleteGame: (at: Address) => game<null>(at, "", { method: "DELETE" }),
    readLatestGame: (at: Address) => game<api.Game>(at, "/latest"),
    summon: (at: Address) => game<null>(at, "/summons", { body: {} }),
    uploadGame: (at: Address, body: Upload, keepalive?: boolean) =>
      game<Confirmed>(at, "/upload", { body, keepalive }),
    reportToGame: (at: Address, body: Report, keepalive?: boolean) =>
      game<Confirmed>(at, "/report", { body, keepalive }),

    analysePosition: (body: { mines: number | null | undefined; board: readonly string[] }) =>
      send<api.Analysis>({ path: "analysis", body }),

    createRace: (body: api.RaceRequest) => send<api.CreatedRace>({ path: "races", body, creates }),
    /** With `entry`, that standing comes as `own`. */
    readRace: (at: Address, after = 0, entry?: number) =>
      race<api.Race>(at, entry ? `?after=${after}&entry=${entry}` : after ? `?after=${after}` : ""),
    enterRace: (at: Address, body: api.EntryRequest) =>
      race<api.CreatedEntry>(at, "/entries", { body, creates }),
    dealEntry: (at: Address, body: api.EntryRequest, idempotencyKey: string) =>
      race<DealtEntry>(at, "/dealt/entries", { body, idempotencyKey }),
    resignEntry: (at: Address) => game<api.Game>(at, "/resign", { body: {} }),
    closeRace: (at: Address) => race<api.Race>(at, "/close", { body: {} }),
    /** With the race's id, and its key or the entry's own. */
    deleteEntry: (at: Address, entry: number) =>
      race<null>(at, `/entries/${entry}`, { method: "DELETE" }),
    deleteRace: (at: Address) => race<null>(at, "", { method: "DELETE" }),

    createParty: (body: api.PartyRequest) =>
      send<api.CreatedParty>({ path: "parties", body, creates }),
    readParty: (at: Address) => party<api.Party>(at),
    /** A host who plays joins with the host's key. */
    joinParty: (at: Address, name: string) =>
      party<api.PartySeat>(at, "/players", { body: { name }, creates }),
    planParty: (at: Address, body: api.PartyRequest) => party<api.Party>(at, "/plan", { body }),
    startRound: (at: Address, body: api.PartyRequest = {}) =>
      party<api.Party>(at, "/rounds", { body }),
    dealRound: (at: Address) => party<Deal>(at, "/dealt", { body: {} }),
    endRound: (at: Address) => party<api.Party>(at, "/end", { body: {} }),
    removePlayer: (at: Address, player: number) =>
      party<api.Party>(at, "/removals", { body: { player } }),
    deleteParty: (at: Address) => party<null>(at, "", { method: "DELETE" }),

    createDuel: (body: api.DuelRequest) => send<api.CreatedDuel>({ path: "duels", body, creates }),
    readDuel: (at: Address) => duel<api.Duel>(at),
    actInDuel: (at: Address, body: api.DuelActionRequest) =>
      duel<api.Duel>(at, "/actions", { body }),
    nameFighter: (at: Address, name: string) => duel<api.Duel>(at, "/name", { body: { name } }),
    rematchDuel: (at: Address) => duel<api.Duel>(at, "/rematch", { body: {} }),
    deleteDuel: (at: Address) => duel<null>(at, "", { method: "DELETE" }),

    describeApi: <Document>() => send<Document>({ path: "openapi.json" }),
  };
}

export type Client = ReturnType<typeof clientOver>;
