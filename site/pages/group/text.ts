import { defineText } from "../../text/language";
import { en } from "./en";
import { ko } from "./ko";

export const groupText = defineText(en, ko);
