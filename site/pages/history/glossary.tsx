import { endingText } from "../../play/ending/text";

const TERMS = ["threeBV", "speed", "efficiency"] as const;

/** A newcomer's results leave these figures out, so they may first be met here. */
export function Glossary() {
  const { explainFigures, figures } = endingText();
  return (
    <details class="glossary small">
      <summary>{explainFigures}</summary>
      <dl>
        {TERMS.map((term) => (
          <div key={term}>
            <dt>{figures[term].name}</dt>
            <dd class="muted">{figures[term].about}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
