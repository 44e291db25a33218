import { commonText } from "../../text";
import { LoadFailed } from "../../ui/dead-end";
import { useStore } from "../../ui/hooks";
import { mount, Shell } from "../../ui/shell";
import { Arena } from "./arena";
import "./duel.css";
import { DuelPage } from "./view/duel-page";
import { Lobby } from "./view/lobby";

const arena = new Arena({ at: "loading" });

function Page() {
  const scene = useStore(arena);
  if (scene.at === "lobby") return <Lobby arena={arena} />;
  if (scene.at === "dead end") return <LoadFailed what="duel" problem={scene.problem} />;
  if (scene.at === "duel") {
    const { match, inviting } = scene;
    return (
      <DuelPage
        key={match.playback.get().id}
        match={match}
        inviting={inviting}
        onRematch={() => arena.rematch(match)}
      />
    );
  }
  return (
    <Shell title={commonText().duel} section="duel">
      <h1 class="visually-hidden">{commonText().loading}</h1>
    </Shell>
  );
}

// It also comes when a play link is pasted over the watch link, which changes only the fragment.
addEventListener("popstate", () => void arena.followAddress());
void arena.followAddress();

mount(Page);
