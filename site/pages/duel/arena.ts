import { problemOf } from "../../../worker/contract/result";
import type { CreatedDuel, Duel, DuelRequest, Problem } from "../../../worker/contract/types";
import { api } from "../../client/http";
import { idInAddress } from "../../client/keys";
import { settings } from "../../client/settings";
import { Store } from "../../client/store";
import { notifyProblem } from "../../ui/notices";
import { type Hand, handFor, keepHand, unfinished } from "./hand";
import { Match } from "./match";
import { duelText } from "./text";

export const MODES = ["computer", "friend", "screen"] as const;
export type Mode = (typeof MODES)[number];

export type Scene =
  | { at: "lobby" | "loading" }
  | { at: "duel"; match: Match; inviting: boolean }
  | { at: "dead end"; problem: Problem };

const problem = (code: "not_found" | "wrong_key") => problemOf({ code, detail: "" });

/** What the page shows, and how it goes from the lobby to a duel and on to its rematch. */
export class Arena extends Store<Scene> {
  #leave = () => {};

  async followAddress(): Promise<void> {
    const id = idInAddress();
    if (!id) return this.#show({ at: "lobby" });
    const hand = handFor(id);
    const answer = await api<Duel>(`duels/${id}`, { key: hand.own });
    if (idInAddress() !== id) return;
    if (!answer.ok) return this.#show({ at: "dead end", problem: answer.problem });
    const seated = answer.value.seat !== null;
    if (hand.own && !seated) notifyProblem(problem("wrong_key"));
    this.#enter(answer.value, seated ? hand : {}, "replaceState");
  }

  async start(mode: Mode, minefield: boolean): Promise<void> {
    // On one screen nobody is "you", so names must tell the two apart when a rematch swaps the seats.
    const numbered = (number: number) =>
      mode === "screen" ? duelText().player(number) : undefined;
    const rival = { name: numbered(2), computer: mode === "computer" };
    const body: DuelRequest = {
      fighters: [{ name: settings.get().name || numbered(1) }, rival],
      minefield,
    };
    const answer = await api<CreatedDuel>("duels", { body });
    if (!answer.ok) return notifyProblem(answer.problem);
    const [own, key] = answer.value.keys;
    const hand = {
      own: own ?? undefined,
      other: key ? { key, sameScreen: mode === "screen" } : undefined,
    };
    this.#enter({ ...answer.value, seat: 0 }, hand, "pushState", mode === "friend");
  }

  /** Asks for the rematch, or goes to the one that there is. */
  async rematch({ playback, hand }: Match): Promise<void> {
    const { id, rematchId } = playback.latest();
    const key = hand.own;
    const answer = await (rematchId
      ? api<Duel>(`duels/${rematchId}`, { key })
      : api<Duel>(`duels/${id}/rematch`, { method: "POST", key }));
    if (!answer.ok) return notifyProblem(answer.problem);
    // One's own request and the socket's news of it both lead here.
    if (idInAddress() === id) this.#enter(answer.value, hand, "replaceState");
  }

  #enter(duel: Duel, hand: Hand, navigate: "pushState" | "replaceState", inviting = false): void {
    history[navigate](null, "", keepHand(duel.id, hand));
    const match = new Match(duel, hand, () =>
      this.#show({ at: "dead end", problem: problem("not_found") }),
    );
    this.#show({ at: "duel", match, inviting });
    let followed = duel.rematchId !== null;
    const notice = () => {
      const { status, rematchId } = match.playback.latest();
      if (hand.own)
        unfinished.update((id) => (status === "playing" ? duel.id : id === duel.id ? "" : id));
      if (rematchId === null || followed) return;
      followed = true;
      void this.rematch(match);
    };
    notice();
    const stopNoticing = match.playback.subscribe(notice);
    this.#leave = () => {
      stopNoticing();
      match.close();
    };
  }

  #show(scene: Scene): void {
    this.#leave();
    this.set(scene);
  }
}
