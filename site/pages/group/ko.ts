import { LIMITS } from "../../../core/contract/limits";
import { POINTS, USUAL_OF } from "../../../core/engine/group/points";
import type { en } from "./en";

export const ko: typeof en = {
  create: {
    title: "그룹 만들기",
    pitch:
      "가족이나 팀이 계속 쓰는 링크 하나. 각자 편한 때에 오늘의 판을 풀면 순위표가 저절로 채워집니다.",
    submit: "그룹 만들기",
  },
  groupName: "그룹 이름",
  tooMany: `그룹은 ${LIMITS.groupsPerPlayer}개까지 가입할 수 있습니다. 먼저 하나에서 나가세요.`,
  full: `멤버가 ${LIMITS.groupMembers}명이라 더 받을 수 없습니다.`,
  join: "참가",
  aboutJoining: "멤버들에게 내 이름, 오늘의 판 결과와 리플레이가 보입니다.",
  alreadyIn: "다른 기기에서 이미 가입했나요? 설정에서 두 기기를 연결하면 한 사람으로 이어집니다.",
  shutOut: {
    title: "초대가 필요한 그룹입니다",
    noKey: "그룹장에게 초대 링크를 받으세요. 이미 멤버라면 가입한 기기에서 여세요.",
    wrongKey:
      "초대 링크가 바뀌었거나 잘렸거나, 더 이상 멤버가 아닙니다. 그룹장에게 새 링크를 받으세요.",
  },
  gone: {
    title: "그룹을 찾을 수 없습니다",
    reason: "링크가 잘렸거나 그룹이 삭제되었을 수 있습니다.",
  },
  memberCount: (count) => `멤버 ${count}명`,
  invite: "초대",
  link: "초대 링크",
  aboutLink: "링크를 연 사람은 이름과 순위표를 보고 가입할 수 있습니다.",

  today: "오늘",
  dayBefore: "전날",
  dayAfter: "다음 날",
  play: "풀기",
  playOn: "이어 풀기",
  aboutReplays: "그 판을 끝내면 리플레이가 열립니다.",

  week: (from, to) => `${from} – ${to} 주간`,
  points: (points) => `${points}점`,
  days: (days) => `${days}일`,
  noPoints: "점수를 얻은 사람이 없습니다.",
  settled: "확정된 순위입니다.",
  settles: (moment) => `모든 곳에서 일요일이 끝나는 ${moment}에 확정됩니다.`,
  howPoints: "점수 계산",
  rules: [
    `판을 하나라도 끝낸 날마다 ${POINTS.day}점.`,
    `지뢰 없이 끝낸 판마다 ${POINTS.noMine}점. 평소 기록(그렇게 끝낸 최근 ${USUAL_OF}판의 중앙값)보다 빠르면 ${POINTS.beatsUsual}점 더.`,
    `둘 이상이 끝낸 판에서 1등이면 ${POINTS.first}점. 한 주에 ${POINTS.mostFirsts}번까지.`,
  ],
  winners: "지난 주간 우승자",

  parties: "파티",
  aboutParties: "동시에 겨룹니다. 시상대는 여기에 남습니다.",
  startParty: "파티 열기",
  partyBy: (host, moment) => `\u2068${host}\u2069 님의 파티, ${moment}`,
  partyOf: (moment) => `파티, ${moment}`,
  runningScore: "누적 점수",
  wins: (wins) => `${wins}승`,
  earlierPodiums: "이전 시상대",

  members: "멤버와 최고 기록",
  name: "이름",
  owner: "그룹장",
  manage: "관리",
  ownerInvites: "누군가를 부르려면 그룹장에게 초대 링크를 받으세요.",
  rename: "이름 바꾸기",
  replacing: {
    action: "초대 링크 바꾸기",
    cost: "예전 링크는 더 이상 쓸 수 없습니다. 멤버는 그대로입니다.",
  },
  removing: (name) => ({
    action: "내보내기",
    cost: `\u2068${name}\u2069 님과 그 결과가 모두 그룹에서 사라집니다. 초대 링크를 바꾸지 않으면 다시 가입할 수 있습니다.`,
  }),
  handing: (name) => ({
    action: "그룹장 넘기기",
    cost: `\u2068${name}\u2069 님이 그룹장이 되고, 나는 그룹장에서 물러납니다.`,
  }),
  leaving: {
    action: "그룹 나가기",
    cost: "순위표에서 내 결과가 사라집니다. 내 게임과 연속 기록은 남습니다.",
  },
  heir: "가장 오래된 멤버가 그룹장이 됩니다.",
  deleting: {
    action: "그룹 삭제",
    cost: "모두의 순위표가 사라집니다. 각자의 게임과 연속 기록은 남습니다.",
  },
};
