import type { en } from "./en";

export const ko: typeof en = {
  title: "국면 분석",
  about:
    ".mine 파일이나, 숫자 0~8과 닫힌 칸(C, H, x, -), 깃발(F)로 된 줄을 붙여 넣으세요. 닫힌 칸마다 지뢰일 확률(%)이 표시됩니다.",
  example: "예시 보기",
  board: "칸마다 위험이 표시된 국면",
  mines: "판 전체의 지뢰 수",
  analyse: "분석",
  needsMines: "판 전체의 지뢰 수를 입력하고 ‘분석’을 누르세요.",
  badMines: "이 판에 맞지 않는 지뢰 수입니다.",
  overruled: (stated, typed) =>
    `국면의 머리글에 지뢰가 ${stated}개로 적혀 있어, 입력한 값(${typed})은 쓰지 않았습니다. 그 값을 쓰려면 머리글을 고치거나 지우세요.`,
  estimates: "수치는 추정값이지만 0과 100은 확실합니다.",
};
