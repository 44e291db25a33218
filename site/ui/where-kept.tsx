import { signal } from "@preact/signals";
import { device } from "../browser";
import { ledgerSync } from "../ledger-sync";
import { defineText } from "../text/language";

const keptText = defineText(
  {
    new: "Your games, records, lessons and name are kept in this browser. From your first finished game or group on, this site’s server keeps a copy too, which it gives only to your devices.",
    linked:
      "Your games, records, lessons and name are kept in this browser and on this site’s server. The server gives its copy only to your linked devices, and needs no account.",
    local:
      "Your games, records, lessons and name are kept in this browser only. If it clears its storage, as Safari does after a week away, only a backup brings them back.",
    blocked:
      "This browser stores nothing for the site. What you play is forgotten when the page closes.",
    waiting: "The last sync with the server failed, so that copy may be behind.",
    full: "The server’s copy is full, so newer games are kept in this browser only.",
    devices: "Your devices",
  },
  {
    new: "게임, 기록, 강좌 진도와 이름은 이 브라우저에 보관됩니다. 첫 게임을 끝내거나 그룹에 가입하면 이 사이트의 서버에도 사본이 생기며, 내 기기에만 전달됩니다.",
    linked:
      "게임, 기록, 강좌 진도와 이름은 이 브라우저와 이 사이트의 서버에 보관됩니다. 사본은 연결된 내 기기에만 전달되고, 계정은 필요 없습니다.",
    local:
      "게임, 기록, 강좌 진도와 이름은 이 브라우저에만 보관됩니다. Safari처럼 일주일 뒤 저장소를 지우는 브라우저에서는 백업으로만 되찾을 수 있습니다.",
    blocked:
      "이 브라우저는 사이트의 저장소를 막고 있습니다. 페이지를 닫으면 한 게임이 모두 사라집니다.",
    waiting: "마지막 동기화에 실패해 사본이 최신이 아닐 수 있습니다.",
    full: "서버의 사본이 가득 차서 새 게임은 이 브라우저에만 보관됩니다.",
    devices: "내 기기",
  },
);

const hasStorage = signal(true);
void device.ready.then((found) => (hasStorage.value = found));

/** Says what is kept of the player, and where. */
export function WhereKept({ leadsOn = false }: { leadsOn?: boolean }) {
  const text = keptText();
  const link = ledgerSync.link.value;
  if (!hasStorage.value) return <p>{text.blocked}</p>;
  const hasArrived = link?.is === "linked" && link.head !== null;
  return (
    <p>
      {link?.is === "local" ? text.local : hasArrived ? text.linked : text.new}{" "}
      {link?.is === "linked" && ledgerSync.hasFailed.value && `${text.waiting} `}
      {ledgerSync.answer.value?.isFull && `${text.full} `}
      {leadsOn && <a href="/devices">{text.devices}</a>}
    </p>
  );
}
