import { percent as figureOf } from "../../core/formats/percent";

export const percent = (chance: number): string => `${figureOf(chance)}%`;
