import { section } from "../../text/catalogue";

export const historyText = section("history");
