import { Icon, icons } from "../ui/icons";
import { keyToGroup } from "./membership";
import { tableText } from "./text";

/** Only for those whom the group lets in. */
export function BackToGroup({ id }: { id: string }) {
  if (!keyToGroup(id)) return null;
  return (
    <a class="button" href={`/group/${id}`}>
      <Icon path={icons.back} />
      {tableText().back}
    </a>
  );
}
