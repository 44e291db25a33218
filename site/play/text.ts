import { section } from "../text/catalogue";

export const playText = section("play");
