import { LIMITS } from "../../core/contract/limits";
import type { Cause } from "../../core/formats/result";
import type { en } from "./en";

const BOARDS = "텍스트 격자, 국면, MBF, AVF, EVF, RMV, RAWVF를 읽을 수 있습니다.";
const REPLAYS = "AVF, EVF 3·4, RMV 1·2, RAWVF를 읽을 수 있습니다.";

const CAUSES: Record<Cause, string> = {
  empty: "판이 비어 있습니다.",
  too_long: "판이라고 하기에는 너무 깁니다.",
  bad_size: `높이와 너비는 1부터 ${LIMITS.side}까지여야 합니다.`,
  ragged: "칸 수가 다른 줄과 다릅니다.",
  empty_cell: "비어 있는 칸이 있습니다.",
  unknown_symbol: "알 수 없는 기호가 있습니다.",
  header_mismatch: "머리말과 판의 내용이 서로 맞지 않습니다.",
  size_or_row:
    "판의 크기인지 첫 줄인지 알 수 없습니다. 크기라면 지우고, 첫 줄이라면 다른 줄처럼 쓰되 덮인 칸은 C로 쓰세요.",
  bad_mbf: "올바른 MBF가 아닙니다.",
  no_mine: "지뢰가 하나도 없습니다.",
  no_safe_cell: "안전한 칸이 하나도 없습니다.",
  not_a_layout: "지뢰 위치가 없는 국면이라 플레이할 수 없습니다.",
  not_a_position:
    "지뢰 배치나 리플레이로 보입니다. 분석하려면 숫자와 덮인 칸이 있는 국면이 필요합니다.",
  not_a_replay: `리플레이가 아닙니다. ${REPLAYS}`,
  bad_game_id:
    "Tatham의 Mines 게임 ID로 보이지만 지뢰 위치가 온전히 들어 있지 않습니다. 그 게임에서 칸을 하나 연 뒤 게임 ID 전체를 복사하세요.",
  bad_link: "링크에 온전한 판이 없습니다. ?b=…&m=… 형식의 링크를 읽을 수 있습니다.",
  bad_replay: "리플레이 파일이 잘렸거나 손상되었습니다.",
  long_replay: "리플레이가 너무 깁니다.",
  other_replay: `MVF처럼 읽을 수 없는 형식이나 버전, 또는 다른 규칙의 리플레이로 보입니다. ${REPLAYS}`,
  several_boards: "판이 여러 개 들어 있는 리플레이입니다. 한 판짜리만 읽을 수 있습니다.",
  partly_open: "칸이 일부 열린 채로 시작하는 리플레이는 읽을 수 없습니다.",
  other_result:
    "리플레이에 적힌 결과와 클릭을 그대로 따라 한 결과가 다릅니다. 파일이 잘렸거나 규칙이 다른 게임입니다.",
  picture: `그림 파일로 보입니다. ${BOARDS}`,
  other_file: `판이 들어 있는 파일이 아닌 것 같습니다. ${BOARDS}`,
};

export const ko: typeof en = {
  board: "텍스트로 된 판",
  chooseFile: "파일 선택",
  unreadable: "파일을 읽을 수 없습니다.",
  refusal: ({ cause, line }) =>
    line === null ? CAUSES[cause] : `${line}번째 줄: ${CAUSES[cause]}`,
};
