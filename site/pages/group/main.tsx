import { useState } from "preact/hooks";
import { device } from "../../browser";
import { keyToGroup } from "../../groups/membership";
import { ledgerSync } from "../../ledger-sync";
import { idInAddress, keyInAddress } from "../../ui/address";
import { DeadEnd } from "../../ui/dead-end";
import { useWindowEvent } from "../../ui/hooks";
import { mount } from "../../ui/shell";
import { GroupPage } from "./group-page";
import "./group.css";
import { NewGroup } from "./new-group";
import { groupText } from "./text";

const id = idInAddress();
/** Once it is refused the ledger drops it, and the page still has to say why. */
let lastKey: string | undefined;

function Page() {
  const [given, setGiven] = useState(keyInAddress());
  // A new invitation that is pasted over the old one changes only the fragment.
  useWindowEvent("hashchange", () => setGiven(keyInAddress()));
  const { shutOut } = groupText();
  lastKey = keyToGroup(id) ?? given ?? lastKey;
  if (!lastKey) return <DeadEnd tiles="???" title={shutOut.title} reason={shutOut.noKey} />;
  return <GroupPage id={id} groupKey={lastKey} />;
}

await device.ready;
// One who joined on another device is not asked to join again.
if (id && !keyToGroup(id)) await ledgerSync.catchUp();
mount(id ? Page : NewGroup);
