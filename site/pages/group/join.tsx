import { LIMITS } from "../../../core/contract/limits";
import type { Group } from "../../../core/contract/types";
import { groupsOf } from "../../../core/player/dailies";
import { ledger } from "../../browser";
import { groupApi, keepGroup } from "../../groups/membership";
import { settings } from "../../store/settings";
import { problemText } from "../../text/problems";
import { NameField } from "../../ui/name-field";
import { Form } from "./form";
import { groupText } from "./text";

export const hasTooMany = (besides?: string): boolean =>
  groupsOf(ledger.facts).filter(({ id }) => id !== besides).length >= LIMITS.groupsPerPlayer;

/** `groupKey` is the invite, or the key of an owner who is no member yet. */
export function Join({ group, groupKey }: { group: Group; groupKey: string }) {
  const text = groupText();
  async function join() {
    if (hasTooMany(group.id)) return text.tooMany({ most: LIMITS.groupsPerPlayer });
    const joined = await groupApi.joinGroup({ id: group.id, key: groupKey }, settings.value.name);
    if (!joined.ok)
      return joined.refusal.code === "limit_reached"
        ? text.full({ most: LIMITS.groupMembers })
        : problemText(joined.refusal);
    history.replaceState(null, "", await keepGroup(group, joined.value.key));
    return undefined;
  }
  return (
    <section class="card stack group-join" aria-label={text.join}>
      <Form action={text.join} onSubmit={join}>
        <NameField required />
      </Form>
      <p class="muted small">{text.aboutJoining}</p>
      <p class="muted small">{text.alreadyIn}</p>
    </section>
  );
}
