import { useEffect, useMemo } from "preact/hooks";
import { GroupWatch } from "./watch";

export function useGroup(id: string, key: string, day: string): GroupWatch {
  const watch = useMemo(() => new GroupWatch(id, key, day), [id, key]);
  useEffect(() => () => watch.close(), [watch]);
  useEffect(() => watch.turnTo(day), [watch, day]);
  return watch;
}
