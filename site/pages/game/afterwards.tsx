import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MovePage, Race, RevealedLayout } from "../../../worker/contract/types";
import type { GameSession } from "../../client/game/session";
import { api } from "../../client/http";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icons";
import { notifyLoadFailed } from "../../ui/lazy";
import { notifyProblem } from "../../ui/notices";
import type { Format } from "./download";
import type { Table } from "./table";
import { gameText } from "./text";

const FORMATS: Format[] = ["TXT", "MBF"];

interface AfterwardsProps {
  table: Table;
  session: GameSession;
  children: ComponentChildren;
}

/** What can be done with a finished game's board. */
export function Afterwards({ table, session, children }: AfterwardsProps) {
  const text = gameText();
  const { game } = session.get();
  const [challenging, setChallenging] = useState(false);
  // A lost race entry keeps its mines to itself while the race is open.
  if (!game.score) return children;

  async function withLayout(use: (layout: string[]) => unknown) {
    const answer = await session.call<RevealedLayout>("/layout");
    if (answer.ok) await use(answer.value.layout);
    else notifyProblem(answer.problem);
  }

  async function tryAgain(layout: string[]) {
    const page = await session.call<MovePage>("/moves");
    const first = page.ok ? page.value.moves.find(({ action }) => action === "open") : undefined;
    const safe = first && layout[first.row]?.[first.column] !== "*";
    table.draftLayout(layout, game, safe ? first : undefined);
  }

  async function challenge() {
    setChallenging(true);
    const answer = await api<Race>("races", { body: { fromGame: game.id } });
    setChallenging(false);
    if (answer.ok) location.assign(`/r/${answer.value.id}`);
    else notifyProblem(answer.problem);
  }

  const save = (format: Format) =>
    withLayout((layout) =>
      import("./download").then(
        ({ download }) => download(game.id, layout, format),
        notifyLoadFailed,
      ),
    );

  return (
    <>
      <Button icon={icons.again} onClick={() => withLayout(tryAgain)}>
        {text.tryAgain}
      </Button>
      {children}
      {!game.raceId && (
        <Button icon={icons.trophy} disabled={challenging} onClick={challenge}>
          {text.challenge}
        </Button>
      )}
      <div class="downloads">
        {FORMATS.map((format) => (
          <Button
            key={format}
            look="quiet"
            icon={icons.download}
            label={text.download(format)}
            onClick={() => save(format)}
          >
            {format}
          </Button>
        ))}
      </div>
    </>
  );
}
