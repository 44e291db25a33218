import { section } from "../../text/catalogue";

export const duelText = section("duel");
