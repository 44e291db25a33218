import type { ComponentChildren } from "preact";
import type { Problem } from "../../core/contract/types";
import { commonText } from "../text";
import { problemText, troubleText } from "../text/problems";
import { Button } from "./button";
import "./dead-end.css";
import { Shell } from "./shell";

interface DeadEndProps {
  /** Three characters, drawn as tiles. */
  tiles: string;
  title: string;
  reason: string;
  children?: ComponentChildren;
}

/** A whole page that says why there is nothing to show, and offers a game instead. */
export function DeadEnd({ tiles, title, reason, children }: DeadEndProps) {
  return (
    <Shell title={title}>
      <div class="card dead-end">
        <div class="dead-end-tiles" aria-hidden="true">
          {Array.from(tiles, (tile, place) => (
            <span key={place}>{tile}</span>
          ))}
        </div>
        <h1>{title}</h1>
        <p class="muted">{reason}</p>
        <div class="cluster">
          {children}
          <a class="button primary" href="/">
            {troubleText().playYourOwn}
          </a>
        </div>
      </div>
    </Shell>
  );
}

type Subject = "game" | "duel" | "race" | "party" | "page";

export function NotFound({ what }: { what: Subject }) {
  const text = troubleText();
  return <DeadEnd tiles="404" title={text.missing[what]} reason={text.missingWhy} />;
}

/** The page for a game, duel or race that could not be read. */
export function LoadFailed({ what, problem }: { what: Subject; problem: Problem }) {
  const text = commonText();
  if (problem.code === "not_found") return <NotFound what={what} />;
  return (
    <DeadEnd tiles="???" title={troubleText().notLoaded} reason={problemText(problem)}>
      <Button onClick={() => location.reload()}>{text.retry}</Button>
    </DeadEnd>
  );
}
