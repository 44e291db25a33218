import { section } from "../text/catalogue";

export const tableText = section("groupTable");
