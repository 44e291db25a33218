import { section } from "../../text/catalogue";

export const groupText = section("group");
