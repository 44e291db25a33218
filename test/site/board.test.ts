import { expect, test } from "vitest";
import { fit, sizeFor } from "../../site/board/fit";
import { keyOf } from "../../site/board/keys";
import { withSettled } from "../../site/board/later/settled";
import { meaningOfHold, meaningOfTap } from "../../site/board/touch/meanings";
import { workIn } from "../../site/board/touch/work";
import { clickFor } from "../../site/play/clicks";
import { withoutAnswers } from "../../site/play/undo";

const MOUSE = 0;
const FINGER = 34;
const CORNER = { row: 0, column: 0 };

test.each([
  ["Beginner on a desktop", 9, 9, [1170, 500, MOUSE], { tall: false, size: 48 }],
  ["Expert on a desktop", 16, 30, [1170, 500, MOUSE], { tall: false, size: 31 }],
  ["Expert in a 360 px window", 16, 30, [336, 520, MOUSE], { tall: true, size: 21 }],
  ["Expert in a 320 px window", 16, 30, [296, 440, MOUSE], { tall: true, size: 18 }],
  ["Expert in an upright window", 16, 30, [790, 900, MOUSE], { tall: false, size: 26 }],
  ["100×100 in a 360 px window", 100, 100, [336, 520, MOUSE], { tall: false, size: 26 }],
  ["Expert on a phone", 16, 30, [350, 412, FINGER], { tall: true, size: 34, whole: 13 }],
  ["Expert on an upright tablet", 16, 30, [790, 900, FINGER], { tall: true, size: 34 }],
  ["Pocket on a phone", 12, 10, [350, 412, FINGER], { tall: false, size: 34, whole: 34 }],
  ["Beginner on a phone", 9, 9, [350, 412, FINGER], { tall: false, size: 38, whole: 38 }],
])("%s is fitted", (_, height, width, [across, down, least], expected) => {
  expect(fit(height, width, { across, down, least }, down > across)).toMatchObject(expected);
});

test("a zoom of a board that pans leaves one that fits alone", () => {
  const room = { across: 350, down: 412, least: FINGER };
  const sizes = { cellSize: 0, zoom: 50, smallZoom: 0 };
  expect(sizeFor(fit(16, 30, room, true), sizes)).toBe(50);
  expect(sizeFor(fit(12, 10, room, true), sizes)).toBe(34);
});

test.each([
  ["US", "d", "KeyD", "KeyD"],
  ["US with Caps Lock", "D", "KeyD", "KeyD"],
  ["Dvorak", "d", "KeyH", "KeyD"],
  ["Dvorak", ",", "KeyW", ""],
  ["Dvorak", "=", "BracketRight", "Equal"],
  ["AZERTY", "?", "KeyM", "Slash"],
  ["AZERTY", ",", "KeyM", ""],
  ["AZERTY", "m", "Semicolon", "KeyM"],
  ["German", "ß", "Minus", ""],
  ["German", "-", "Slash", "Minus"],
  ["Turkish F", "ğ", "KeyE", ""],
  ["Russian", "а", "KeyF", "KeyF"],
  ["Korean", "ㄹ", "KeyF", "KeyF"],
  ["an input method", "Process", "KeyF", "KeyF"],
  ["any", " ", "Space", "Space"],
])("on %s, %j from the place of %s is %j", (_, key, code, name) => {
  expect(keyOf({ key, code })).toBe(name);
});

const viewOf = (rows, input, tapToFlag = true) => ({ rows, input, settings: { tapToFlag } });
const tapOn = (view) =>
  meaningOfTap(view, CORNER).map(([gesture, { row, column }]) => `${gesture} ${row},${column}`);

test.each([
  ["C", "play", "open 0,0", "mark"],
  ["C", "flag", "mark 0,0", "open"],
  ["C", "dig", "open 0,0", null],
  ["1F", "flag", "chord 0,0", null],
])("on %s with input %s, a tap is %s and a long press %s", (row, input, tap, hold) => {
  const view = viewOf([row], input);
  expect([tapOn(view), meaningOfHold(view, CORNER)]).toEqual([[tap], hold]);
});

test.each([
  ["2C/?1", ["mark 0,1", "mark 1,0"]],
  ["2F/C1", ["mark 1,0"]],
  ["2X/C1", ["mark 1,0"]],
  ["2C/CC", ["chord 0,0"]],
  ["1F/C1", ["chord 0,0"]],
])("a tap on the first number of %s is %j", (board, gestures) => {
  expect(tapOn(viewOf(board.split("/"), "play"))).toEqual(gestures);
});

test("flagging by a number can be turned off", () => {
  expect(tapOn(viewOf(["1C"], "play", false))).toEqual(["chord 0,0"]);
});

test.each([
  ["C", "flag"],
  ["F", "unmark"],
  ["?", "flag"],
])("a finger that marks %s sends %s, as a right click", (row, action) => {
  const click = clickFor("mark", CORNER, { rows: [row], questionMarks: true, by: "finger" });
  expect(click).toMatchObject({ action, button: "right" });
});

test("a number is settled once its mines, and nothing else, are flagged", () => {
  expect(withSettled(["F1000", "11011", "0001C"])).toEqual(["Fa000", "aa011", "0001C"]);
  expect(withSettled(["F1F"])).toEqual(["F1F"]);
});

test("work remains at the covered cells beside what is done", () => {
  expect(workIn(["1FCC", "1?CC"])).toEqual([
    { row: 0, column: 2 },
    { row: 1, column: 1 },
    { row: 1, column: 2 },
  ]);
});

test("a loss that may be undone gives away neither a mine nor a wrong flag", () => {
  expect(withoutAnswers(["X*!F2C"])).toEqual(["XCFF2C"]);
});
