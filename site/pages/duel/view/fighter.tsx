import type { Duel, Seat } from "../../../../core/contract/types";
import { Icon } from "../../../ui/icons";
import { isLow } from "../stage/pose";
import { duelText } from "../text";
import { nameOf } from "../wording";
import { art } from "./art";

function Stat({ icon, name, value }: { icon: string; name: string; value: number }) {
  return (
    <span class="fighter-stat" data-empty={value === 0}>
      <Icon path={icon} />
      <span class="fighter-label">{name} </span>
      <b>{value}</b>
    </span>
  );
}

export function FighterCard({ duel, seat, isYou }: { duel: Duel; seat: Seat; isYou: boolean }) {
  const text = duelText();
  const fighter = duel.fighters[seat];
  const { health, maxHealth, mana, defense, strength } = fighter;
  const name = nameOf(duel, seat);
  const note = isYou ? text.you : strength && (text.strengths[strength]?.name ?? strength);
  return (
    <div
      class="fighter"
      role="group"
      aria-labelledby={`fighter-${seat}`}
      data-active={(duel.toAct ?? duel.winner) === seat}
    >
      <h2 id={`fighter-${seat}`}>
        <bdi title={name}>{name}</bdi>
        {note && <small> ({note})</small>}
      </h2>
      <div class="fighter-health">
        <div
          class="fighter-bar"
          role="meter"
          aria-label={text.health}
          aria-valuemin={0}
          aria-valuemax={maxHealth}
          aria-valuenow={health}
          aria-valuetext={`${health} / ${maxHealth}`}
        >
          <div data-low={isLow(fighter)} style={{ width: `${(100 * health) / maxHealth}%` }} />
        </div>
        <b aria-hidden="true">{health}</b>
      </div>
      <p class="fighter-stats">
        <Stat icon={art.drop} name={text.mana} value={mana} />
        <Stat icon={art.shield} name={text.defense} value={defense} />
      </p>
    </div>
  );
}
