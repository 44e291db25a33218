// What the game page needs only beyond an ordinary lone game. The first screen does without it.
export { DailyLine } from "../../../daily/line";
export { CompanyBars, TakeAlong } from "./bars";
export { hasNoCompany, latestAfter, leadOn } from "./group";
export { NamePrompt } from "./name-prompt";
export { NoGame } from "./no-game";
export { extrasText } from "./text";
export { RulesNote } from "./rules-note";
