import type { Address } from "../../core/client/client";
import { ok } from "../../core/contract/result";
import { api, ledger } from "../browser";
import { defineText } from "../text/language";
import { Confirmed } from "../ui/confirmed";
import { forgetContest } from "./joined";

const deletionText = defineText(
  {
    race: {
      action: "Delete the race",
      cost: "Its standings and its games are gone from the server, for everyone and for good.",
    },
    party: {
      action: "Delete the party",
      cost: "It ends at once. Its points and its games are gone from the server, for everyone and for good.",
    },
    duel: { action: "Delete the duel", cost: "It is gone for both fighters, and for good." },
  },
  {
    race: {
      action: "레이스 삭제",
      cost: "순위표와 모든 게임이 서버에서 사라지며 되돌릴 수 없습니다.",
    },
    party: {
      action: "파티 삭제",
      cost: "파티가 바로 끝납니다. 점수와 모든 게임이 서버에서 사라지며 되돌릴 수 없습니다.",
    },
    duel: { action: "결투 삭제", cost: "두 사람 모두에게서 사라지며 되돌릴 수 없습니다." },
  },
);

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
