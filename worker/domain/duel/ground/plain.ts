import { type Outcome, refuse } from "../../outcome";
import type { Ground } from "./ground";

export class Plain implements Ground {
  dig(): Outcome<never> {
    return refuse("cannot_dig", "This duel has no minefield.");
  }

  endTurn(): void {}

  toSnapshot(): null {
    return null;
  }
}
