import { section } from "../../text/catalogue";

export const learnText = section("learn");
