import { section } from "../../../text/catalogue";

export const dialogText = section("dialog");
