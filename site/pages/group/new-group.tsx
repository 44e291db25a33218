import { useState } from "preact/hooks";
import { GroupList } from "../../groups/list";
import { groupApi, keepGroup } from "../../groups/membership";
import { settings } from "../../store/settings";
import { problemText } from "../../text/problems";
import { NameField } from "../../ui/name-field";
import { Shell } from "../../ui/shell";
import { LIMITS } from "../../../core/contract/limits";
import { Form, GroupNameField } from "./form";
import { hasTooMany } from "./join";
import { groupText } from "./text";

export function NewGroup() {
  const text = groupText();
  const [name, setName] = useState("");

  async function create() {
    if (hasTooMany()) return text.tooMany({ most: LIMITS.groupsPerPlayer });
    const made = await groupApi.createGroup({ name });
    if (!made.ok) return problemText(made.refusal);
    const address = await keepGroup(made.value, made.value.key);
    // Should this fail, the group's page offers to join.
    const joined = await groupApi.joinGroup(made.value, settings.value.name);
    // With no name, a press while the next page loads makes no second group.
    setName("");
    location.assign(joined.ok ? await keepGroup(made.value, joined.value.key) : address);
    return undefined;
  }

  return (
    <Shell title={text.create.title} section="friends">
      <div class="card stack new-group">
        <h1>{text.create.title}</h1>
        <p class="muted">{text.create.pitch}</p>
        <Form action={text.create.submit} onSubmit={create}>
          <GroupNameField name={name} onChange={setName} />
          <NameField required />
        </Form>
      </div>
      <GroupList />
    </Shell>
  );
}
