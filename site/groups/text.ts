import { defineText } from "../text/language";

export const tableText = defineText(
  {
    columns: ["Rank", "Name", "Result"],
    you: "you",
    begun: "Begun",
    unfinished: "Unfinished",
    mines: (count: number) => (count === 1 ? "1 mine" : `${count} mines`),
    ownClock: "* The line was down at the end, so their own device timed it.",
    replayOf: (name: string) => `Replay: ${name}`,
    nobodyYet: "Nobody has played it yet.",
    nobody: "Nobody played it.",
    copy: "Copy",
    copyOf: (title: string) => `Copy as text: ${title}`,
    yours: "Your groups",
  },
  {
    columns: ["순위", "이름", "결과"],
    you: "나",
    begun: "시작함",
    unfinished: "미완료",
    mines: (count) => `지뢰 ${count}개`,
    ownClock: "* 끝날 때 연결이 끊겨 본인 기기로 잰 시간입니다.",
    replayOf: (name) => `리플레이: ${name}`,
    nobodyYet: "아직 아무도 풀지 않았습니다.",
    nobody: "아무도 풀지 않았습니다.",
    copy: "복사",
    copyOf: (title) => `글로 복사: ${title}`,
    yours: "내 그룹",
  },
);
