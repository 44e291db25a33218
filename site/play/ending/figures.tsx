import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { estimatedMsOf } from "../../../core/contract/estimate";
import { LEVELS } from "../../../core/contract/levels";
import type { Game, Score } from "../../../core/contract/types";
import { allOf } from "../../../core/player/facts";
import { ledger } from "../../browser";
import { changeSettings, settings } from "../../store/settings";
import { decimal, timeOf } from "../../text/figures";
import { percentage } from "../../text/percentage";
import { Button } from "../../ui/button";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/dialog";
import { icons } from "../../ui/icons";
import type { Fewest } from "./speed/use-clicks";
import { endingText } from "./text";

type Name = keyof ReturnType<typeof endingText>["figures"];

const IN_SIGHT: Name[] = ["threeBV", "speed", "efficiency"];

const isLargeWin = (status: string, mines = 0) =>
  status === "won" && mines >= LEVELS.intermediate.mines;

const isSeasoned = computed(() =>
  allOf(ledger.facts, "played").some(({ status, size }) => isLargeWin(status, size?.mines)),
);

/** A newcomer is spared the jargon until they ask for it, or win on a larger board. */
export function showsFigures(game: Game, isImported: boolean): boolean {
  const { figures } = settings.value;
  if (figures !== "auto") return figures === "shown";
  return isImported || isSeasoned.value || isLargeWin(game.status, game.mines);
}

interface FiguresProps {
  game: Game;
  pathPx: number;
  fewest: Fewest | null | undefined;
  isShown: boolean;
}

function figuresOf({ game, pathPx, fewest }: FiguresProps, score: Score): [Name, string][] {
  const { threeBV, solvedThreeBV: solved, allClicks } = score;
  const estimatedMs = estimatedMsOf(game);
  const figures: [Name, string | false][] = [
    ["threeBV", solved === threeBV ? `${threeBV}` : `${solved}/${threeBV}`],
    ["speed", score.threeBVPerSecond === null ? "–" : decimal(score.threeBVPerSecond)],
    ["efficiency", percentage(score.efficiency)],
    ["allClicks", `${allClicks.left} + ${allClicks.right} + ${allClicks.chord}`],
    ["moves", `${score.clicks}`],
    ["throughput", percentage(score.throughput)],
    ["zini", !!fewest && `${fewest.zini}`],
    ["fewest", !!fewest && `${fewest.moves.length}`],
    ["path", pathPx > 0 && `${Math.round(pathPx)} px`],
    ["estimate", estimatedMs !== null && timeOf(estimatedMs)],
  ];
  return figures.filter((figure): figure is [Name, string] => figure[1] !== false);
}

/** The figures that players quote. All of them, and what each means, are one click away. */
export function Figures(props: FiguresProps) {
  const { game, isShown } = props;
  const text = endingText();
  const [isExplaining, setExplaining] = useState(false);
  if (!game.score) return null;
  const show = (on: boolean) => changeSettings({ figures: on ? "shown" : "hidden" });
  if (!isShown && !isExplaining) {
    return (
      <div class="figures">
        <Button look="quiet" icon={icons.chart} onClick={() => show(true)}>
          {text.askForFigures}
        </Button>
      </div>
    );
  }
  const figures = figuresOf(props, game.score);
  return (
    <div class="figures">
      <dl>
        {figures
          .filter(([name]) => IN_SIGHT.includes(name))
          .map(([name, figure]) => (
            <div key={name}>
              <dt>{text.figures[name].name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
      </dl>
      <Button
        look="quiet"
        icon={icons.question}
        label={text.explainFigures}
        onClick={() => setExplaining(true)}
      />
      {isExplaining && (
        <Dialog title={text.explainFigures} onClose={() => setExplaining(false)}>
          <dl class="explained">
            {figures.map(([name, figure]) => (
              <div key={name}>
                <dt>
                  {text.figures[name].name} <b>{figure}</b>
                </dt>
                <dd class="muted small">{text.figures[name].about}</dd>
              </div>
            ))}
          </dl>
          <Switch label={text.showFigures} on={isShown} onSwitch={show} />
        </Dialog>
      )}
    </div>
  );
}
