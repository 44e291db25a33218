import type { Played } from "../../../core/player/facts";
import { isDecided, setsRecords } from "../../../core/player/played";
import { device } from "../../browser";
import { deleteGame } from "../../sync/outbox";
import { Confirm } from "../../ui/dialog";
import { notify } from "../../ui/notices";
import { timeText } from "./figures";
import { namesOf, statusName } from "./naming";
import { historyText } from "./text";

/** In words that fit no other game in the list. */
export function describe(game: Played, dates: Intl.DateTimeFormat): string {
  const time =
    isDecided(game) && game.elapsedMs !== undefined ? ` ${timeText(game.elapsedMs)}` : "";
  return [...namesOf(game), statusName(game) + time, dates.format(game.at)].join(" · ");
}

interface DeletionProps {
  game: Played;
  name: string;
  onClose(): void;
}

export function Deletion({ game, name, onClose }: DeletionProps) {
  const { deletion, faults } = historyText();

  async function remove() {
    if (!(await deleteGame(device, game.id))) notify(faults.storage);
  }

  return (
    <Confirm title={deletion.title} action={deletion.action} onConfirm={remove} onClose={onClose}>
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <br />
      {game.isMaker ? deletion.everywhere : deletion.here} {setsRecords(game) && deletion.records}
    </Confirm>
  );
}
