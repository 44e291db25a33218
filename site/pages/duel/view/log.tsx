import type { Duel } from "../../../../core/contract/types";
import { duelText } from "../text";
import { sentenceFor } from "../wording";

/** The newest entry first. It takes the focus, so that a keyboard can scroll it. */
export function Log({ duel }: { duel: Duel }) {
  const lines = duel.log.map((entry, place) => (
    <li key={place} data-blow={entry.action !== "dig"}>
      <span class="muted">{entry.turn}</span> {sentenceFor(duel, entry)}
    </li>
  ));
  return (
    <section class="duel-log" aria-label={duelText().logTitle} tabIndex={0}>
      <h2>{duelText().logTitle}</h2>
      <ol reversed>{lines.toReversed()}</ol>
    </section>
  );
}
