import { useEffect, useState } from "preact/hooks";
import { dayOf } from "../../../../core/contract/dailies";
import type { Game } from "../../../../core/contract/types";
import { groupApi, keyToGroup } from "../../../groups/membership";

/** A daily's game holds no name, so only a group of its player can tell whose it is. */
export function useDailyPlayer({ id, raceId }: Game, groupId: string | null): string | undefined {
  const [names, setNames] = useState<Map<string | null, string>>();
  const day = dayOf(raceId ?? "");
  const key = groupId && keyToGroup(groupId);
  useEffect(() => {
    if (!day || !groupId || !key) return;
    void groupApi.readGroup({ id: groupId, key }, day).then((read) => {
      if (!read.ok) return;
      const results = read.value.day.boards.flatMap((board) => board.results);
      setNames(new Map(results.map(({ gameId, name }) => [gameId, name])));
    });
  }, [day, groupId, key]);
  return names?.get(id);
}
