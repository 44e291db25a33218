import type { ActionOffer } from "../../../../worker/contract/types";
import type { FightAction } from "../../../../worker/contract/words";
import { Icon } from "../../../ui/icons";
import { useShortcuts } from "../../../ui/shortcuts";
import { duelText } from "../text";
import { ACTION_ICONS } from "./art";

interface ActionsProps {
  offers: readonly ActionOffer[];
  /** Whether it is this page's turn. */
  enabled: boolean;
  onAct(action: FightAction): void;
}

function reasonAgainst({ usable, waitTurns, manaCost }: ActionOffer): string {
  if (usable) return "";
  return waitTurns > 0 ? duelText().coolsFor(waitTurns) : duelText().needs(manaCost);
}

/** An unusable button stays in the tab order, so that its reason can be read and focus is not lost. */
export function Actions({ offers, enabled, onAct }: ActionsProps) {
  const text = duelText();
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
              <span>{(action === "defend" ? text.blocks : text.deals)(`${min}–${max}`)}</span>{" "}
              {manaCost > 0 && <span>{text.costs(manaCost, coolTime)}</span>}
            </span>
            <em>{reasonAgainst(offer)}</em>
            <kbd aria-hidden="true">{place + 1}</kbd>
          </button>
        );
      })}
    </div>
  );
}
