import { useState } from "preact/hooks";
import { estimatedMsOf } from "../../../core/contract/estimate";
import type { Game, Score } from "../../../core/contract/types";
import { commonText } from "../../text";
import { seconds } from "../../text/figures";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { icons } from "../../ui/icons";
import { endingText } from "./text";

type Name = keyof ReturnType<typeof endingText>["figures"];

const IN_SIGHT: Name[] = ["threeBV", "speed", "efficiency"];

const share = (part: number) => `${Math.round(part * 100)}%`;

function figuresOf(game: Game, score: Score, pathPx: number): [Name, string][] {
  const { threeBV, solvedThreeBV: solved, allClicks } = score;
  const estimatedMs = estimatedMsOf(game);
  const figures: [Name, string | false][] = [
    ["threeBV", solved === threeBV ? `${threeBV}` : `${solved}/${threeBV}`],
    ["speed", score.threeBVPerSecond?.toFixed(2) ?? "–"],
    ["efficiency", share(score.efficiency)],
    ["allClicks", `${allClicks.left} + ${allClicks.right} + ${allClicks.chord}`],
    ["moves", `${score.clicks}`],
    ["throughput", share(score.throughput)],
    ["path", pathPx > 0 && `${Math.round(pathPx)} px`],
    ["estimate", estimatedMs !== null && commonText().seconds(seconds(estimatedMs))],
  ];
  return figures.filter((figure): figure is [Name, string] => figure[1] !== false);
}

/** The figures that players quote. All of them, and what each means, are one click away. */
export function Figures({ game, pathPx }: { game: Game; pathPx: number }) {
  const text = endingText();
  const [isExplaining, setExplaining] = useState(false);
  if (!game.score) return null;
  const figures = figuresOf(game, game.score, pathPx);
  return (
    <div class="figures">
      <dl>
        {figures
          .filter(([name]) => IN_SIGHT.includes(name))
          .map(([name, figure]) => (
            <div key={name}>
              <dt>{text.figures[name][0]}</dt>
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
                  {text.figures[name][0]} <b>{figure}</b>
                </dt>
                <dd class="muted small">{text.figures[name][1]}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </div>
  );
}
