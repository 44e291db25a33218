import { STRENGTHS } from "../../../core/contract/words";
import { Stored } from "../../store/item";

/** The id of the duel that the lobby offers to go back to, or nothing. */
export const unfinished = new Stored("unfinished-duel", (found) =>
  typeof found === "string" ? found : "",
);

/** A newcomer meets the easy computer. */
export const chosenStrength = new Stored(
  "duel-strength",
  (found) => STRENGTHS.find((strength) => strength === found) ?? "easy",
);
