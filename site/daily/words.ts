import { section } from "../text/catalogue";

export const dailyWords = section("streak");
