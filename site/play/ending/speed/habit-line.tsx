import type { Skill } from "../../../../core/analysis/speed/skills";
import type { Habit, Waste } from "../../../../core/analysis/waste";
import type { Game, PlayedMove } from "../../../../core/contract/types";
import { costliestHabit, momentOf } from "./habit";
import { speedText } from "./text";

/** A loss cuts plans short, so a few flags that were not used yet are no habit. */
const LEAST_IN_A_LOSS = 6;

const LESSON_FOR: Record<Habit, Skill> = {
  flags: "flagging",
  chords: "chording",
  opens: "chording",
};

interface HabitLineProps {
  game: Game;
  moves: readonly PlayedMove[];
  waste: readonly Waste[];
  /** Opens the replay after this many moves. */
  onShow(moment: number): void;
}

/** The one habit that cost most. The moves of several players make no habit. */
export function HabitLine({ game, moves, waste, onShow }: HabitLineProps) {
  const text = speedText();
  const cost = costliestHabit(waste, moves);
  const movers = new Set(moves.flatMap(({ mover }) => mover ?? []));
  if (!cost || movers.size > 1) return null;
  if (game.status !== "won" && cost.clicks < LEAST_IN_A_LOSS) return null;
  const seconds = cost.ms < 10_000 ? Math.round(cost.ms / 100) / 10 : Math.round(cost.ms / 1000);
  const first = waste.find(({ habit }) => habit === cost.habit)!;
  return (
    <p class="verdict habit">
      <span>{text.habit({ habit: text.habits[cost.habit], clicks: cost.clicks, seconds })}</span>{" "}
      <button type="button" class="link" onClick={() => onShow(momentOf(first))}>
        {text.showWhere}
      </button>{" "}
      <a href={`/learn#${LESSON_FOR[cost.habit]}`}>{text.drill}</a>
    </p>
  );
}
