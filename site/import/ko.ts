import { LIMITS } from "../../worker/contract/limits";
import type { Cause } from "../../worker/formats/result";
import type { en } from "./en";

const CAUSES: Record<Cause, string> = {
  empty: "판이 비어 있습니다.",
  too_long: "판이라고 하기에는 너무 깁니다.",
  bad_size: `높이와 너비는 1부터 ${LIMITS.side}까지여야 합니다.`,
  ragged: "칸 수가 다른 줄과 다릅니다.",
  empty_cell: "비어 있는 칸이 있습니다.",
  unknown_symbol: "알 수 없는 기호가 있습니다.",
  header_mismatch: "머리말과 판의 내용이 서로 맞지 않습니다.",
  bad_mbf: "올바른 MBF가 아닙니다.",
  no_mine: "지뢰가 하나도 없습니다.",
  no_safe_cell: "안전한 칸이 하나도 없습니다.",
  not_a_layout: "지뢰 위치가 없는 국면이라 플레이할 수 없습니다.",
};

export const ko: typeof en = {
  board: "텍스트로 된 판",
  chooseFile: "파일 선택",
  unreadable: "파일을 읽을 수 없습니다.",
  refusal: ({ cause, line }) =>
    line === null ? CAUSES[cause] : `${line}번째 줄: ${CAUSES[cause]}`,
};
