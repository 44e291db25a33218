import { defineText } from "../../text/language";

export const friendsText = defineText(
  {
    title: "Play with friends",
    about: "Each takes one link, and no account.",
    ways: {
      group: ["Group", "One lasting link, with tables for the daily and the week."],
      party: ["Party", "All at the same time, on copies of one board, round after round."],
      race: ["Race", "The same board, whenever each of you likes. The fastest wins."],
      coop: ["Co-op", "One board for all of you, cleared together."],
      duel: ["Duel", "Two fighters take turns, with dice and a minefield."],
    },
  },
  {
    title: "친구와 함께",
    about: "링크 하나면 됩니다. 계정은 필요 없습니다.",
    ways: {
      group: ["그룹", "계속 쓰는 링크 하나에 오늘의 판과 주간 순위표가 쌓입니다."],
      party: ["파티", "모두 동시에, 똑같은 판을 각자 풀며 여러 라운드를 겨룹니다."],
      race: ["레이스", "같은 판을 각자 편한 때에 풉니다. 가장 빠른 사람이 이깁니다."],
      coop: ["협동", "판 하나를 모두가 함께 풉니다."],
      duel: ["결투", "둘이 번갈아 주사위와 지뢰밭으로 싸웁니다."],
    },
  },
);
