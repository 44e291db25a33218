import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game, Score } from "../../worker/contract/types";
import { commonText } from "../text";
import { seconds } from "../text/figures";
import { playText } from "./text";

export function headlineOf({ status, elapsedMs }: Game): string {
  const { outcomes } = playText();
  return (outcomes[status] ?? playText().over)(commonText().seconds(seconds(elapsedMs)));
}

function Figures({ score }: { score: Score }) {
  const text = playText().score;
  const { threeBV, solvedThreeBV, threeBVPerSecond, clicks, throughput } = score;
  const figures = [
    ["3BV", solvedThreeBV === threeBV ? threeBV : `${solvedThreeBV}/${threeBV}`, text.threeBV],
    ["3BV/s", threeBVPerSecond?.toFixed(2) ?? "–", text.speed],
    [text.clicks, clicks, text.clicksAbout],
    [text.throughput, `${Math.round(throughput * 100)}%`, text.throughputAbout],
  ] as const;
  return (
    <dl class="figures">
      {figures.map(([name, figure, about]) => (
        <div key={name} title={about}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ResultProps {
  game: Game;
  /** A word of praise, such as a new best time. */
  badge: string | undefined;
  children: ComponentChildren;
}

/** It stands below the board, so it hides nothing, and a late click cannot land on it. */
export function Result({ game, badge, children }: ResultProps) {
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a phone it may be off the screen. Under a mouse the page stays put.
    if (matchMedia("(pointer: coarse)").matches) head.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section class={`result ${game.status}`} aria-label={playText().result}>
      <div class="result-head" ref={head}>
        <div class="cluster">
          <h2>{headlineOf(game)}</h2>
          {badge && <span class="badge praise">{badge}</span>}
          {game.assisted && <span class="badge">{playText().assisted}</span>}
        </div>
        {game.score && <Figures score={game.score} />}
      </div>
      {children}
    </section>
  );
}
