import { section } from "../../text/catalogue";

export const friendsText = section("friends");
