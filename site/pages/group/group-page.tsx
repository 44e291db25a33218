import { useEffect, useState } from "preact/hooks";
import type { Group, Problem } from "../../../core/contract/types";
import { today } from "../../daily/today";
import { keepGroup } from "../../groups/membership";
import { useGroup } from "../../groups/use-group";
import { isShutOut } from "../../groups/watch";
import { commonText } from "../../text";
import { Button } from "../../ui/button";
import { DeadEnd, LoadFailed } from "../../ui/dead-end";
import { Dialog } from "../../ui/dialog";
import { icons } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { Shell } from "../../ui/shell";
import { Day } from "./day";
import { Join } from "./join";
import { Manage } from "./manage";
import { Members } from "./members";
import { Parties } from "./parties";
import { groupText } from "./text";
import { Week, Winners } from "./week";

const SharePanel = lazy(async () => (await import("../../ui/share")).SharePanel);

function Refused({ problem }: { problem: Problem }) {
  const { shutOut, gone } = groupText();
  if (problem.code === "not_found") return <DeadEnd tiles="404" {...gone} />;
  if (problem.code !== "wrong_key") return <LoadFailed what="page" problem={problem} />;
  return <DeadEnd tiles="???" title={shutOut.title} reason={shutOut.wrongKey} />;
}

function Invite({ group: { name, inviteUrl, members } }: { group: Group }) {
  const text = groupText();
  const [isOpen, setOpen] = useState(false);
  if (!inviteUrl) return null;
  return (
    <>
      <Button
        icon={icons.share}
        {...(members.length < 2 && { look: "primary" })}
        onClick={() => setOpen(true)}
      >
        {text.invite}
      </Button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <SharePanel links={[{ name: text.link, about: text.aboutLink, url: inviteUrl }]} />
        </Dialog>
      )}
    </>
  );
}

export function GroupPage({ id, groupKey }: { id: string; groupKey: string }) {
  const text = groupText();
  const [chosen, choose] = useState<string | null>(null);
  const day = chosen ?? today.value;
  const watch = useGroup(id, groupKey, day);
  const group = watch.group.value;
  const problem = watch.problem.value;
  const isOwnKey = group !== null && (group.you.isOwner || group.you.member !== null);

  // People share by copying the address bar, so a key of one's own leaves it once it is stored.
  useEffect(() => {
    if (isOwnKey) void keepGroup(group, groupKey).then((to) => history.replaceState(null, "", to));
  }, [isOwnKey, groupKey]);

  if (problem && (!group || isShutOut(problem))) return <Refused problem={problem} />;
  if (!group)
    return (
      <Shell title={commonText().loading} section="friends">
        <h1 class="visually-hidden">{commonText().loading}</h1>
      </Shell>
    );
  return (
    <Shell title={group.name} section="friends" connection={watch.follower.connection.value}>
      <div class="group">
        <header class="card cluster">
          <div>
            <h1>
              <bdi>{group.name}</bdi>
            </h1>
            <p class="muted small">{text.memberCount({ count: group.members.length })}</p>
          </div>
          <Invite group={group} />
          {isOwnKey && <Manage group={group} watch={watch} />}
        </header>
        <div class="stack">
          {group.you.member === null && <Join group={group} groupKey={groupKey} />}
          <Day group={group} onTurn={(to) => choose(to === today.value ? null : to)} />
          <Parties group={group} address={watch.address} />
        </div>
        <div class="stack">
          <Week group={group} />
          <Winners group={group} onTurn={choose} />
          <Members group={group} />
        </div>
      </div>
    </Shell>
  );
}
