import type { ActionOffer, Duel, Seat } from "../../../../core/contract/types";
import type { FightAction } from "../../../../core/contract/words";
import { obstacleTo } from "../../../../core/engine/duel/reading";
import { Icon } from "../../../ui/icons";
import { useShortcuts } from "../../../ui/shortcuts";
import { duelText } from "../text";
import { ACTION_ICONS } from "./art";

interface ActionsProps {
  duel: Duel;
  /** Whose actions they are. */
  seat: Seat;
  /** Whether it is this page's turn. */
  enabled: boolean;
  onAct(action: FightAction): void;
}

function reasonAgainst(offer: ActionOffer, duel: Duel, seat: Seat): string {
  const { coolsFor, needs, spent } = duelText();
  const obstacle = obstacleTo(offer, duel, seat);
  const reasons = {
    spent,
    cooling: coolsFor({ wait: offer.waitTurns }),
    mana: needs({ mana: offer.manaCost }),
  };
  return obstacle ? reasons[obstacle] : "";
}

/** An unusable button stays in the tab order, so that its reason can be read and focus is not lost. */
export function Actions({ duel, seat, enabled, onAct }: ActionsProps) {
  const text = duelText();
  const offers = duel.fighters[seat].actions;
  const use = ({ action, usable }: ActionOffer) => enabled && usable && onAct(action);
  useShortcuts(
    Object.fromEntries(offers.map((offer, place) => [`Digit${place + 1}`, () => use(offer)])),
  );
  return (
    <div class="duel-actions" role="group" aria-label={text.actionsTitle}>
      {offers.map((offer, place) => {
        const { action, min, max, manaCost, coolTime, usable } = offer;
        return (
          <button
            key={action}
            type="button"
            class="duel-choice"
            aria-disabled={!enabled || !usable}
            aria-keyshortcuts={`${place + 1}`}
            onClick={() => use(offer)}
          >
            <Icon path={ACTION_ICONS[action] ?? ACTION_ICONS.attack} />
            <b>{text.actions[action] ?? action}</b>
            <span class="terms">
              <span>
                {(action === "defend" ? text.blocks : text.deals)({ range: `${min}–${max}` })}
              </span>{" "}
              {manaCost > 0 && <span>{text.costs({ mana: manaCost, wait: coolTime })}</span>}
            </span>
            <em>{reasonAgainst(offer, duel, seat)}</em>
            <kbd aria-hidden="true">{place + 1}</kbd>
          </button>
        );
      })}
    </div>
  );
}
