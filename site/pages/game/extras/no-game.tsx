import type { Problem } from "../../../../core/contract/types";
import { DeadEnd, LoadFailed, NotFound } from "../../../ui/dead-end";
import { extrasText } from "./text";

/** For a link that leads to no game that can be shown. Without a problem, the game is gone. */
export function NoGame({ problem }: { problem?: Problem }) {
  if (!problem) return <NotFound what="game" />;
  if (problem.code !== "missing_key" && problem.code !== "wrong_key")
    return <LoadFailed what="game" problem={problem} />;
  const { title, reason } = extrasText().sealedEntry;
  return <DeadEnd tiles="???" title={title} reason={reason} />;
}
