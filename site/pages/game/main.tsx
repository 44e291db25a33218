import { messagesReady } from "../../text/load";
import { idInAddress } from "../../ui/address";
import { settings } from "../../store/settings";
import { whenIdle } from "../../offline/idle";
import { commonText } from "../../text";
import { mount, Shell } from "../../ui/shell";
import { GamePage, NoGame, prefetchParts } from "./game-page";
import { Navigation } from "./navigation";
import { boardOf, rulesFor } from "./rules";
import { gameText } from "./text";

const navigation = new Navigation();

function Page() {
  const [visit, problem] = [navigation.visit.value, navigation.problem.value];
  if (visit) return <GamePage navigation={navigation} visit={visit} />;
  if (problem) return <NoGame problem={problem} />;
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

await messagesReady();
// It also comes when a play link is pasted over the watch link, which changes only the fragment.
addEventListener("popstate", followAddress);
followAddress();
mount(Page);

whenIdle(prefetchParts);
