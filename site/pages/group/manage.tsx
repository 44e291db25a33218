import { useState } from "preact/hooks";
import type { Answer } from "../../../core/client/answer";
import type { Group } from "../../../core/contract/types";
import { dropGroup, groupApi } from "../../groups/membership";
import type { GroupWatch } from "../../groups/watch";
import { problemText } from "../../text/problems";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { icons } from "../../ui/icons";
import { notifyProblem } from "../../ui/notices";
import { isolated } from "../../text/lists";
import { Form, GroupNameField } from "./form";
import { groupText } from "./text";

interface Step {
  action: string;
  cost: string;
  call(): Promise<Answer<null>>;
  /** One is no longer in the group after it. */
  isLast?: boolean;
}

interface ManageProps {
  group: Group;
  watch: GroupWatch;
}

function Rename({ group, watch, onDone }: ManageProps & { onDone(): void }) {
  const [name, setName] = useState(group.name);
  async function rename() {
    const renamed = await groupApi.renameGroup(watch.address, name);
    if (!renamed.ok) return problemText(renamed.refusal);
    await watch.refresh();
    return void onDone();
  }
  return (
    <Form action={groupText().rename} onSubmit={rename}>
      <GroupNameField name={name} onChange={setName} />
    </Form>
  );
}

/** What the owner may do, and for anybody else, leaving. */
export function Manage({ group, watch }: ManageProps) {
  const text = groupText();
  const { address } = watch;
  const { member: own, isOwner } = group.you;
  const others = group.members.filter(({ member }) => member !== own);
  const [isOpen, setOpen] = useState(false);
  const [asked, ask] = useState<Step | null>(null);

  async function take({ call, isLast }: Step) {
    setOpen(false);
    const answer = await call();
    if (!answer.ok) return notifyProblem(answer.refusal);
    if (!isLast) return watch.refresh();
    watch.close();
    await dropGroup(address.id, address.key);
    location.assign("/friends");
  }

  const buttonFor = (step: Step) => <Button onClick={() => ask(step)}>{step.action}</Button>;
  const leave =
    own !== null &&
    buttonFor({
      action: text.leaving.action,
      cost: isOwner && others.length > 0 ? `${text.leaving.cost} ${text.heir}` : text.leaving.cost,
      call: () => groupApi.removeMember(address, own),
      isLast: true,
    });
  const ownersPart = (
    <>
      <Rename group={group} watch={watch} onDone={() => setOpen(false)} />
      {others.map(({ member, name }) => (
        <div key={member} class="cluster group-member" role="group" aria-label={name}>
          <bdi>{name}</bdi>
          {buttonFor({
            action: text.handing.action,
            cost: text.handing.cost({ name: isolated(name) }),
            call: () => groupApi.handGroupOn(address, member),
          })}
          {buttonFor({
            action: text.removing.action,
            cost: text.removing.cost({ name: isolated(name) }),
            call: () => groupApi.removeMember(address, member),
          })}
        </div>
      ))}
      {buttonFor({ ...text.replacing, call: () => groupApi.replaceInvite(address) })}
      {buttonFor({ ...text.deleting, call: () => groupApi.deleteGroup(address), isLast: true })}
    </>
  );
  return (
    <>
      <Button icon={icons.sliders} label={text.manage} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={text.manage} onClose={() => setOpen(false)}>
          {isOwner ? ownersPart : <p class="muted">{text.ownerInvites}</p>}
          {leave}
        </Dialog>
      )}
      {asked && (
        <Confirm
          title={asked.action}
          action={asked.action}
          onConfirm={() => void take(asked)}
          onClose={() => ask(null)}
        >
          {asked.cost}
        </Confirm>
      )}
    </>
  );
}
