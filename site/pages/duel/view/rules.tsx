import { duelText } from "../text";

export function Rules({ minefield }: { minefield: boolean }) {
  const { rulesTitle, rules } = duelText();
  return (
    <ol class="duel-rules" aria-label={rulesTitle}>
      <li>{rules.goal}</li>
      <li>{minefield ? rules.dig : rules.defend}</li>
      <li>
        {rules.skills} {!minefield && rules.finiteMana}
      </li>
    </ol>
  );
}
