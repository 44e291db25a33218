import { section } from "../text/catalogue";

export const shareText = section("share");
