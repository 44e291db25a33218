import { section } from "../../text/catalogue";

export const endingText = section("ending");
