import { en } from "./en";
import { ko } from "./ko";
import { defineText } from "./language";

export const commonText = defineText(en, ko);
