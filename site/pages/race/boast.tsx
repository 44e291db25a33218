import type { Race, Standing } from "../../../core/contract/types";
import { timeOf } from "../../text/figures";
import { CopyButton } from "../../ui/copy";
import { titleOf } from "./heading";
import { raceText } from "./text";

interface BoastProps {
  race: Race;
  /** Of the try that counts. */
  result: Pick<Standing, "status" | "elapsedMs" | "assisted">;
  rank: number | null | undefined;
}

export const rankIn = ({ entries, practiceEntries }: Race, rank: number): string =>
  raceText().rankOf({ rank, entries: entries - practiceEntries });

/** A line to share. It names no cell, and its link is the race's and not the game's. */
export function Boast({ race, result, rank }: BoastProps) {
  const text = raceText().boast;
  if (result.status !== "won" && result.status !== "lost") return null;

  const time = timeOf(result.elapsedMs ?? 0);
  const parts = [
    `Edgesweeper · ${titleOf(race)}`,
    result.status === "won" ? `🚩 ${text.won({ time })}` : `💥 ${text.lost({ time })}`,
    result.assisted && text.assisted,
  ];
  const line = `${parts.filter(Boolean).join(" · ")} ${race.url}`;
  return (
    <section class="card stack boast" aria-label={text.title}>
      {rank && <h2>{text.yours({ rank: rankIn(race, rank) })}</h2>}
      <p class="small">{line}</p>
      <CopyButton value={line} label={text.copy} />
    </section>
  );
}
