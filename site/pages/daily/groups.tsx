import type { DailyBoard } from "../../../core/contract/dailies";
import { groupsOf, type OwnGroup } from "../../../core/player/dailies";
import { ledger } from "../../browser";
import { BoardTable } from "../../groups/table";
import { useGroup } from "../../groups/use-group";
import { dailyText } from "./text";

function GroupCard({ own: { id, key }, board }: { own: OwnGroup; board: DailyBoard }) {
  const group = useGroup(id, key, board.day).group.value;
  const table = group?.day.boards.find(({ level }) => level === board.level);
  if (!group || !table) return null;
  const heading = (
    <h2>
      <a href={`/group/${id}`}>
        <bdi>{group.name}</bdi>
      </a>
    </h2>
  );
  return (
    <div class="card">
      <BoardTable group={group} board={table} heading={heading} />
    </div>
  );
}

/** This board's table in each of the player's groups. */
export function Groups({ board, offersOne }: { board: DailyBoard; offersOne: boolean }) {
  const text = dailyText();
  const groups = groupsOf(ledger.facts);
  if (groups.length === 0 && offersOne)
    return (
      <p class="card small">
        {text.noGroups} <a href="/group">{text.startGroup}</a>
      </p>
    );
  return (
    <>
      {groups.map((own) => (
        <GroupCard key={own.id} own={own} board={board} />
      ))}
    </>
  );
}
