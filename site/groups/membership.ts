import { groupCallsOver, groupPageCallsOver } from "../../core/client/groups";
import { factAbout } from "../../core/player/facts";
import { ledger, network } from "../browser";

export const groupApi = { ...groupCallsOver(network.send), ...groupPageCallsOver(network.send) };

export const keyToGroup = (id: string): string | undefined =>
  factAbout(ledger.facts, "group", id)?.key ?? undefined;

/** Answers with the group's address. Where the key cannot be stored, it rides there. */
export async function keepGroup({ id, name }: { id: string; name: string }, key: string) {
  const known = factAbout(ledger.facts, "group", id);
  const isKnown = known?.key === key && known.name === name;
  const fact = { ...ledger.next("group", id), groupId: id, name, key };
  return (await ledger.add(isKnown ? [] : [fact])) ? `/group/${id}` : `/group/${id}#${key}`;
}

/** For a key that no longer works. The fact stays, since a removal would rule out joining again. */
export async function dropGroup(id: string, key: string): Promise<void> {
  if (keyToGroup(id) !== key) return;
  await ledger.add([{ ...ledger.next("group", id), groupId: id, name: "", key: null }]);
}
