import { section } from "../../text/catalogue";

export const raceText = section("race");
