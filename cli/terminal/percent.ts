import { percent as figureOf } from "../../worker/formats/percent";

export const percent = (chance: number): string => `${figureOf(chance)}%`;
