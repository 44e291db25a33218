import type { Address } from "../../core/client/client";
import { ok } from "../../core/contract/result";
import { api, ledger } from "../browser";
import { section } from "../text/catalogue";
import { Confirmed } from "../ui/confirmed";
import { forgetContest } from "./joined";

const deletionText = section("contestDeletion");

/** Not among the shared icons, which the first screen carries. */
const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

const CALLS = { race: "deleteRace", party: "deleteParty", duel: "deleteDuel" } as const;

/** Deletes a race, party or duel, and leaves for the page that makes a new one. */
export function DeleteButton({ kind, at }: { kind: keyof typeof CALLS; at: Address }) {
  async function remove() {
    const answer = await api[CALLS[kind]](at);
    // The answer to an earlier try may have been lost.
    return !answer.ok && answer.refusal.code === "not_found" ? ok(null) : answer;
  }
  async function leave() {
    await (kind === "duel" ? ledger.noteGone(at.id) : forgetContest(at.id));
    location.replace(`/${kind}`);
  }
  return <Confirmed words={deletionText()[kind]} icon={BIN} call={remove} onDone={leave} />;
}
