import type { en } from "./en";

const KEY_WARNING =
  "둔 수는 이 화면에 바로 나타납니다. 게임의 키가 들어 있으니 플레이 링크처럼 다루세요.";

export const ko: typeof en = {
  titles: {
    share: "이 게임 공유",
    script: "스크립트로 플레이",
    custom: "사용자 지정 게임",
    settings: "설정",
    keys: "조작법",
    import: "판 가져오기",
    noGuess: "찍기 없는 판",
  },
  noGuess: {
    about:
      "보통 판에서는 찍어야 할 때가 있습니다. 찍기 없는 판은 첫 칸부터 논리만으로 끝까지 풀 수 있습니다. 필요한 논리의 깊이를 고르세요. 기록은 등급마다 따로 남습니다.",
    trying: "판을 만들어 보는 중…",
    grade: "등급",
    grades: {
      any: "보통 판처럼, 나오는 대로 풉니다.",
      easy: "숫자 하나씩만 보면 언제나 풀립니다.",
      medium: "어딘가에서 숫자 둘을 함께 봐야 합니다.",
      hard: "어딘가에서 숫자 셋 이상을 보거나 지뢰 수를 세어야 합니다.",
    },
  },
  challenge: { action: "친구에게 도전장", about: "바로 이 판으로 친구와 겨룹니다." },
  links: {
    lives: "목숨 세 개로 하기",
    aboutLives: "한 번의 실수로 모두의 게임이 끝나지 않습니다. 기록에는 남지 않습니다.",
    notYet: "이 게임은 아직 서버에 없습니다. 서버에 연결되면 링크가 바로 열립니다.",
    play: { name: "플레이 링크", about: "받은 사람은 이 판을 실시간으로 함께 플레이합니다." },
    watch: {
      name: "관전 링크",
      about: "받은 사람은 모든 수를 볼 수 있지만 플레이할 수는 없습니다.",
    },
  },
  script: {
    plays: {
      open: `칸 하나(0부터 셉니다)를 열고 판을 출력합니다. ${KEY_WARNING}`,
      question: `칸 하나(0부터 셉니다)에 물음표를 찍고 판을 출력합니다. 다른 동작은 open, flag, unmark, chord입니다. ${KEY_WARNING}`,
    },
    reads: "판을 출력합니다. 수를 두려면 진행 중인 게임과 플레이 링크에 든 키가 필요합니다.",
    reference: "API 문서",
  },
  firstOpen: "첫 칸",
  firstOpenRules: {
    opening: "항상 넓게 열림",
    safe: "지뢰가 아님",
    unprotected: "지뢰일 수도 있음",
  },
  custom: {
    width: "너비",
    height: "높이",
    mines: "지뢰",
    lives: "목숨",
    range: (field, most) => `${field}는 1부터 ${most}까지의 정수여야 합니다.`,
    tooSmall: "판은 적어도 두 칸이어야 합니다.",
    density: (percent) => `전체 칸의 ${percent}%가 지뢰입니다. 고급은 21%입니다.`,
    spread: "빈칸이 여는 범위",
    spreadAll: "주변 8칸 모두",
    spreadSides: "상하좌우 4칸만",
    fixedByNoGuess: "‘찍기 없음’이 켜져 있어 이 두 항목은 바꿀 수 없습니다.",
    start: "시작",
  },
  settings: {
    questionMarks: "깃발 다음에 물음표 쓰기 (터치 제외)",
    chordOnClick: "숫자를 클릭하면 한 번에 열기",
    tapToFlag: "숫자를 탭하면 확실한 지뢰에 깃발 꽂기",
    dimSettled: "다 푼 숫자는 흐리게",
    showClock: "시계 보이기",
    animation: "애니메이션",
    vibration: "진동",
    look: "모양",
    looks: { sea: "해도", classic: "클래식: 회색과 얼굴" },
    sound: "소리",
    cellSize: "칸 크기",
    fit: "자동",
    zoomed: "마지막으로 확대·축소한 크기",
    holdTime: "길게 누르기 시간",
  },
  controls: {
    rules:
      "지뢰가 아닌 칸을 모두 여세요. 숫자는 주변 지뢰의 수입니다. 그 수만큼 깃발을 꽂았다면 나머지 이웃 칸을 한 번에 열 수 있습니다.",
    keyboard: "키보드",
    keys: {
      move: "이동",
      jump: "멀리 이동",
      open: "열기",
      mark: "깃발",
      chord: "한 번에 열기",
      flagMode: "깃발 모드",
      hint: "힌트",
      odds: "확률",
      pause: "일시 정지",
      newGame: "새 게임",
      next: "끝난 뒤 다음 게임",
      zoom: "확대·축소",
      help: "이 도움말",
    },
    underMouse: "마우스를 마지막으로 움직였다면 키는 마우스 아래 칸에 적용됩니다.",
    mouse: "마우스",
    clicks: [
      ["클릭", "열기"],
      ["오른쪽·Ctrl 클릭", "깃발"],
      ["숫자 클릭", "한 번에 열기"],
      ["양쪽 버튼", "한 번에 열기"],
      ["가운데·Shift 클릭", "한 번에 열기"],
      ["Ctrl과 휠", "확대·축소"],
    ],
    touch: "터치",
    taps: [
      ["탭", "열기"],
      ["길게 누르기", "깃발"],
      ["깃발 모드에서는", "둘이 서로 바뀜"],
      ["숫자 탭", "한 번에 열기 또는 깃발"],
      ["끌기", "이동"],
      ["두 손가락 또는 +, −", "확대·축소"],
      ["지도 탭", "전체 보기"],
    ],
  },
  import: {
    about:
      "리플레이(AVF, EVF, RMV, RAWVF)는 재생하고 복기하며, 플레이어 이름은 이 브라우저에만 남습니다. 판(지뢰를 *로 쓴 텍스트, MBF, Tatham ID, 링크)은 플레이하고, 포지션은 분석합니다. 페이지 아무 곳에나 붙여 넣거나 끌어다 놓아도 됩니다.",
    action: "불러오기",
    position: "국면 분석하기",
  },
};
