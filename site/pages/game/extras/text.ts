import { section } from "../../../text/catalogue";

export const extrasText = section("extras");
