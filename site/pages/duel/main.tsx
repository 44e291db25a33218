import { commonText } from "../../text";
import { messagesReady } from "../../text/load";
import { LoadFailed } from "../../ui/dead-end";
import { mount, Shell } from "../../ui/shell";
import "./duel.css";
import { DuelNavigation } from "./navigation";
import { DuelPage } from "./view/duel-page";
import { Lobby } from "./view/lobby";

const navigation = new DuelNavigation();

function Page() {
  const screen = navigation.screen.value;
  if (screen.at === "lobby") return <Lobby navigation={navigation} />;
  if (screen.at === "dead end") return <LoadFailed what="duel" problem={screen.problem} />;
  if (screen.at === "duel") {
    const { session, inviting, onTakeSeat } = screen;
    return (
      <DuelPage
        key={`${session.playback.latest.peek().id} ${session.ownSeat}`}
        session={session}
        inviting={inviting}
        onTakeSeat={onTakeSeat}
        onRematch={() => navigation.rematch(session)}
      />
    );
  }
  return (
    <Shell title={commonText().duel} section="duel">
      <h1 class="visually-hidden">{commonText().loading}</h1>
    </Shell>
  );
}

await messagesReady();
// It also comes when a play link is pasted over the watch link, which changes only the fragment.
addEventListener("popstate", () => void navigation.followAddress());
void navigation.followAddress();

mount(Page);
