// What is said when something goes wrong. The first screen fetches it only then.
import { isProxyRefusal } from "../../core/client/answer";
import type { ProblemCode } from "../../core/contract/codes";
import type { Problem } from "../../core/contract/types";
import { commonText } from "./index";
import { defineText } from "./language";

const problems: Record<ProblemCode, string> = {
  invalid_request: "The server could not accept that request.",
  missing_key: "That needs the play link.",
  wrong_key: "The key in this link is wrong, so you can only watch. Ask for the play link again.",
  not_found: "That no longer exists.",
  method_not_allowed: "The server does not allow that.",
  game_over: "The game is already over.",
  game_not_over: "That is shown only once the game is over.",
  stale_version: "The game has moved on. Look again and retry.",
  not_your_turn: "It is not your turn.",
  cooling_down: "That skill is still cooling down.",
  not_enough_mana: "Not enough mana.",
  cannot_dig: "You cannot dig there now.",
  race_closed: "This race has closed.",
  race_entry: "That is not possible in a race.",
  frozen: "You are frozen for a moment.",
  round_under_way: "A round is under way.",
  limit_reached: "The limit on moves, entries or connections has been reached.",
  too_large: "That is too large for the server.",
  no_guess_impossible:
    "No board without guesses was found. Change the mines or the grade, or turn no-guess off.",
  impossible_position: "No layout of mines fits these numbers.",
  rate_limited: "Too many requests. Wait a moment.",
  internal_error: "Something went wrong on the server. Try again.",
  unavailable: "The server cannot be reached just now. Try again in a moment.",
};

export const troubleText = defineText(
  {
    problems,
    playYourOwn: "Play your own",
    notLoaded: "This could not be loaded",
    missing: {
      game: "No such game",
      duel: "No such duel",
      race: "No such race",
      party: "No such party",
      page: "No such page",
    },
    missingWhy:
      "The link may be cut short, or what it led to was deleted. Games that go untouched for long enough delete themselves.",
  },
  {
    problems: {
      invalid_request: "서버가 받을 수 없는 요청입니다.",
      missing_key: "플레이 링크가 있어야 합니다.",
      wrong_key: "링크의 키가 맞지 않아 관전만 할 수 있습니다. 플레이 링크를 다시 받아 보세요.",
      not_found: "더 이상 존재하지 않습니다.",
      method_not_allowed: "서버가 허용하지 않는 요청입니다.",
      game_over: "이미 끝난 게임입니다.",
      game_not_over: "게임이 끝난 뒤에 볼 수 있습니다.",
      stale_version: "그사이 게임이 진행되었습니다. 확인하고 다시 시도하세요.",
      not_your_turn: "아직 차례가 아닙니다.",
      cooling_down: "아직 쿨타임이 남았습니다.",
      not_enough_mana: "마나가 부족합니다.",
      cannot_dig: "지금은 그 칸을 팔 수 없습니다.",
      race_closed: "마감된 레이스입니다.",
      race_entry: "레이스에서는 할 수 없습니다.",
      frozen: "잠시 얼어붙었습니다.",
      round_under_way: "라운드가 진행 중입니다.",
      limit_reached: "수, 참가자 또는 접속자가 한도에 이르렀습니다.",
      too_large: "서버가 받기에 너무 큽니다.",
      no_guess_impossible:
        "찍지 않고 풀 수 있는 판을 찾지 못했습니다. 지뢰 수나 등급을 바꾸거나 ‘찍기 없음’을 끄세요.",
      impossible_position: "이 숫자들에 맞는 지뢰 배치가 없습니다.",
      rate_limited: "요청이 너무 많습니다. 잠시 기다려 주세요.",
      internal_error: "서버에 문제가 생겼습니다. 다시 시도하세요.",
      unavailable: "지금은 서버에 연결할 수 없습니다. 잠시 후 다시 시도하세요.",
    },
    playYourOwn: "내 게임 시작",
    notLoaded: "불러오지 못했습니다",
    missing: {
      game: "게임을 찾을 수 없습니다",
      duel: "결투를 찾을 수 없습니다",
      race: "레이스를 찾을 수 없습니다",
      party: "파티를 찾을 수 없습니다",
      page: "페이지를 찾을 수 없습니다",
    },
    missingWhy:
      "링크가 잘렸거나 이미 삭제되었을 수 있습니다. 오랫동안 아무도 손대지 않은 게임은 저절로 삭제됩니다.",
  },
);

/** A problem in the reader's language; a code from a later release falls back on its detail. */
export function problemText(problem: Problem): string {
  if (problem.quota) return commonText().quota;
  if (isProxyRefusal(problem)) return commonText().refused;
  return troubleText().problems[problem.code] ?? problem.detail;
}
