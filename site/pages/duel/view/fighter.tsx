import type { Duel, Seat } from "../../../../worker/contract/types";
import { Icon } from "../../../ui/icons";
import { duelText } from "../text";
import { nameOf } from "../wording";
import { art } from "./art";

const LOW_HEALTH = 0.25;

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
  const { health, maxHealth, mana, defense } = duel.fighters[seat];
  const last = duel.log.at(-1);
  const hurt = last && "damage" in last && last.fighter !== seat ? last.damage : 0;
  return (
    <div
      class="fighter"
      role="group"
      aria-labelledby={`fighter-${seat}`}
      data-active={(duel.toAct ?? duel.winner) === seat}
    >
      <h2 id={`fighter-${seat}`}>
        <bdi>{nameOf(duel, seat)}</bdi>
        {isYou && <small> ({text.you})</small>}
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
          <div
            data-low={health <= LOW_HEALTH * maxHealth}
            style={{ width: `${(100 * health) / maxHealth}%` }}
          />
        </div>
        <b aria-hidden="true">{health}</b>
      </div>
      <p class="fighter-stats">
        <Stat icon={art.drop} name={text.mana} value={mana} />
        <Stat icon={art.shield} name={text.defense} value={defense} />
      </p>
      {hurt > 0 && (
        <span key={duel.version} class="fighter-hurt" aria-hidden="true">
          −{hurt}
        </span>
      )}
    </div>
  );
}
