import type { Party } from "../../../core/contract/types";
import { TEAM } from "../../../core/domain/party/scores";
import { section } from "../../text/catalogue";

export const partyText = section("party");

export function aboutMode(mode: Party["mode"]): string {
  const { race, coop } = partyText().aboutModes;
  return mode === "coop" ? coop({ lives: TEAM.lives }) : race;
}
