import { section } from "../../text/catalogue";

export const dailyText = section("daily");
