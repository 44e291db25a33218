import { ContestList } from "../../contests/list";
import { GroupList } from "../../groups/list";
import { Icon, icons } from "../../ui/icons";
import { mount, Shell } from "../../ui/shell";
import "./friends.css";
import { friendsText } from "./text";

const SWORDS = "M4 4l13 13M20 4 7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3";
const WAYS = [
  ["group", "/group", icons.globe],
  ["party", "/party", icons.trophy],
  ["race", "/race", icons.clock],
  ["coop", "/party#coop", icons.heart],
  ["duel", "/duel", SWORDS],
] as const;

function Friends() {
  const text = friendsText();
  return (
    <Shell title={text.title} section="friends">
      <GroupList />
      <div class="card stack friends">
        <div>
          <h1>{text.title}</h1>
          <p class="muted">{text.about}</p>
        </div>
        {WAYS.map(([way, address, icon]) => (
          <a key={way} class="button" href={address}>
            <Icon path={icon} />
            <strong>{text.ways[way].name}</strong> <span>{text.ways[way].about}</span>
          </a>
        ))}
      </div>
      <ContestList kind="party" />
      <ContestList kind="race" />
    </Shell>
  );
}

mount(Friends);
