import { idInAddress } from "../../client/keys";
import { settings } from "../../store/settings";
import { whenIdle } from "../../offline/idle";
import { isStorageKept } from "../../play/session/saved-games";
import { warmSolver } from "../../solver/solver";
import { commonText } from "../../text";
import { DeadEnd, LoadFailed } from "../../ui/dead-end";
import { mount, Shell } from "../../ui/shell";
import { uploadBacklog } from "./backlog";
import { GamePage, prefetchParts } from "./game-page";
import { Navigation } from "./navigation";
import { boardOf, rulesFor } from "./rules";
import { gameText } from "./text";

const navigation = new Navigation();

function Page() {
  const [visit, problem] = [navigation.visit.value, navigation.problem.value];
  if (visit) return <GamePage navigation={navigation} visit={visit} />;
  if (problem?.code === "missing_key" || problem?.code === "wrong_key") {
    const { title, reason } = gameText().sealedEntry;
    return <DeadEnd tiles="???" title={title} reason={reason} />;
  }
  if (problem) return <LoadFailed what="game" problem={problem} />;
  return (
    <Shell title={gameText().title}>
      <h1 class="visually-hidden">{commonText().loading}</h1>
    </Shell>
  );
}

function followAddress() {
  const { level, noGuess } = settings.value;
  if (idInAddress()) void navigation.open(idInAddress());
  else navigation.draft(rulesFor(boardOf(level), noGuess));
}

// It also comes when a play link is pasted over the watch link, which changes only the fragment.
addEventListener("popstate", followAddress);
followAddress();
mount(Page);
void isStorageKept();

// Without a service worker, as on plain HTTP, this is what keeps them at hand when the line drops.
whenIdle(() => {
  warmSolver();
  prefetchParts();
  void uploadBacklog((id) => id === idInAddress());
});
