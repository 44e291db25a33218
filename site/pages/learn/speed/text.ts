import { section } from "../../../text/catalogue";

export const speedText = section("speed");
