import { defineText } from "../../text/language";
import { en } from "./en";
import { ko } from "./ko";

export const dailyText = defineText(en, ko);
