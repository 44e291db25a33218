import { signal } from "@preact/signals";
import { problemOf } from "../../../core/contract/result";
import type { Duel, FighterRequest, Problem } from "../../../core/contract/types";
import { api, device } from "../../browser";
import { idInAddress } from "../../ui/address";
import { settings } from "../../store/settings";
import { notify, notifyProblem } from "../../ui/notices";
import { noteDuel } from "./noted";
import {
  isOwnInvitation,
  keepSeatKeys,
  keptSeatKeys,
  type SeatKeys,
  seatKeysFor,
} from "./seat-keys";
import { DuelSession } from "./session";
import { duelText } from "./text";

export const MODES = ["computer", "friend", "screen"] as const;
export type Mode = (typeof MODES)[number];

export type Screen =
  | { at: "lobby" | "loading" }
  | { at: "duel"; session: DuelSession; inviting: boolean; onTakeSeat?: (() => void) | undefined }
  | { at: "dead end"; problem: Problem };

/** In the history's state, it tells a reload from an arrival where no key can be stored. */
const SEATED = "seated";

const problem = (code: "not_found" | "wrong_key") => problemOf({ code, detail: "" });

function fightersFor(mode: Mode): [FighterRequest, FighterRequest] {
  const name = settings.value.name || undefined;
  if (mode === "computer")
    return [{ name }, { computer: true, strength: settings.value.duelStrength }];
  if (mode === "friend") return [{ name }, {}];
  // On one screen nobody is "you", so names must tell the two apart when a rematch swaps the seats.
  return [
    { name: name ?? duelText().player({ number: 1 }) },
    { name: duelText().player({ number: 2 }) },
  ];
}

/** What the page shows, and how it goes from the lobby to a duel and on to its rematch. */
export class DuelNavigation {
  readonly screen = signal<Screen>({ at: "loading" });
  #leave = () => {};
  #isEntering = false;

  async followAddress(): Promise<void> {
    await device.ready;
    const id = idInAddress();
    if (!id) return this.#show({ at: "lobby" });
    if (isOwnInvitation(id)) notify(duelText().ownInvitation);
    const keys = seatKeysFor(id);
    const isInvited = keys.own && keys.own !== device.ledger.keyTo(id) && history.state !== SEATED;
    await (isInvited ? this.#accept(id, keys) : this.#open(id, keys));
  }

  async start(mode: Mode, minefield: boolean): Promise<void> {
    const answer = await api.createDuel({ fighters: fightersFor(mode), minefield });
    if (!answer.ok) return notifyProblem(answer.refusal);
    const [own, key] = answer.value.keys;
    const keys = {
      own: own ?? undefined,
      other: key ? { key, sameScreen: mode === "screen" } : undefined,
    };
    await this.#enter({ ...answer.value, seat: 0 }, keys, "pushState", mode === "friend");
  }

  /** Offers a rematch, or goes to the one that is on offer. Nobody is taken there unasked. */
  async rematch(session: DuelSession): Promise<void> {
    const { id, rematchId } = session.playback.latest.value;
    const key = session.keys.own;
    const answer = await (rematchId
      ? api.readDuel({ id: rematchId, key })
      : api.rematchDuel({ id, key }));
    if (!answer.ok) return notifyProblem(answer.refusal);
    // A double click asks twice.
    if (idInAddress() !== id || this.#isEntering) return;
    if (!rematchId && session.isByLink()) notify(duelText().rematchOffered);
    await this.#enter(answer.value, session.keys, "replaceState");
  }

  /** Whoever comes by an invitation that has been used watches, until they say that the seat is theirs. */
  async #accept(id: string, keys: SeatKeys): Promise<void> {
    const before = await api.readDuel({ id });
    const after = await api.readDuel({ id, key: keys.own });
    if (idInAddress() !== id) return;
    if (!before.ok || !after.ok || after.value.seat === null) return this.#open(id, keys);
    if (!before.value.fighters[after.value.seat].joined)
      return this.#enter(after.value, keys, "replaceState");
    this.#follow(before.value, {}, { onTakeSeat: () => void this.#open(id, keys) });
  }

  async #open(id: string, keys: SeatKeys): Promise<void> {
    const answer = await api.readDuel({ id, key: keys.own });
    if (idInAddress() !== id) return;
    if (!answer.ok) return this.#fail(id, answer.refusal);
    if (answer.value.seat !== null) return this.#enter(answer.value, keys, "replaceState");
    const kept = keptSeatKeys(id);
    if (kept.own && kept.own !== keys.own) return this.#open(id, kept);
    if (keys.own) notifyProblem(problem("wrong_key"));
    await this.#enter(answer.value, {}, "replaceState");
  }

  async #enter(duel: Duel, keys: SeatKeys, by: "pushState" | "replaceState", inviting = false) {
    this.#isEntering = true;
    history[by](keys.own ? SEATED : null, "", await keepSeatKeys(duel.id, keys));
    this.#isEntering = false;
    this.#follow(duel, keys, { inviting });
  }

  #follow(duel: Duel, keys: SeatKeys, more: { inviting?: boolean; onTakeSeat?(): void }): void {
    const session = new DuelSession(duel, keys);
    this.#show({ at: "duel", session, inviting: false, ...more });
    let noted = "";
    const stops = [
      session.playback.latest.subscribe((latest) => {
        if (!keys.own || latest.status === noted) return;
        noted = latest.status;
        noteDuel(latest, keys.other?.sameScreen ? null : session.ownSeat);
      }),
      session.connection.subscribe((connection) => {
        if (connection === "gone") this.#fail(duel.id, problem("not_found"));
      }),
    ];
    this.#leave = () => {
      for (const stop of stops) stop();
      session.close();
    };
  }

  #fail(id: string, refusal: Problem): void {
    if (refusal.code === "not_found") void device.ledger.noteGone(id);
    this.#show({ at: "dead end", problem: refusal });
  }

  #show(screen: Screen): void {
    this.#leave();
    this.screen.value = screen;
  }
}
