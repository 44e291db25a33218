import { section } from "./catalogue";

export const lessonText = section("lessons");
