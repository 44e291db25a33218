import { section } from "../../text/catalogue";

export const referenceText = section("reference");
