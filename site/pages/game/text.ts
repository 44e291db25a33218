import { section } from "../../text/catalogue";

export const gameText = section("game");
