// What a new board does not show: notes, odds, dimmed numbers, other players, and the looks of an ending.
import "./later.css";

export { Pointers } from "./pointers";
export { withSettled } from "./settled";
