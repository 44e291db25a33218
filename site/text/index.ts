import { section } from "./catalogue";

export const commonText = section("common");
