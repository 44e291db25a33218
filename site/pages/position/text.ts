import { section } from "../../text/catalogue";

export const positionText = section("position");
