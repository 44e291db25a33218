import type { en } from "./en";

export const ko: typeof en = {
  title: "내 기기",
  thisDevice: "이 기기",
  since: (date) => `${date}부터`,
  partings: {
    cutOff: "다른 기기에서 이 기기의 연결을 끊었습니다.",
    deleted: "다른 기기에서 서버의 사본을 삭제했습니다.",
  },
  cutOff: {
    action: "연결 끊기",
    title: (device) => `${device} 연결을 끊을까요?`,
    cost: "그 기기에 지금 있는 것은 남지만, 서버에 있는 내 게임을 더는 읽거나 바꿀 수 없습니다.",
  },

  offer: {
    action: "기기 연결",
    how: (address) => `다른 기기에서 이것을 스캔하거나, ${address} 주소를 열고 코드를 입력하세요.`,
    code: "코드",
    lasts: "5분 동안 한 번만 쓸 수 있습니다.",
    asks: (device) => `${device}에서 연결을 요청합니다.`,
    check: (digits) =>
      `그 화면의 숫자가 ${digits}일 때만 허용하세요. 내 모든 게임과 키가 그 기기로 갑니다.`,
    allow: "허용",
    refuse: "거절",
    done: (device) => `${device} 연결이 끝났습니다.`,
    expired: "코드가 만료되었습니다.",
    again: "새 코드 만들기",
  },

  claim: {
    heading: "다른 기기에서 받은 코드가 있나요?",
    field: "코드",
    action: "이 기기 연결",
    malformed: "코드는 7KQ2-M9XD처럼 영문자와 숫자 여덟 자입니다.",
    title: "이 기기를 연결할까요?",
    warning:
      "내 기기에서 만든 코드일 때만 계속하세요. 코드를 만든 사람은 여기서 하는 게임을 볼 수 있습니다.",
    bring: (count) =>
      count > 0
        ? `이 기기의 게임 ${count.toLocaleString("ko")}판도 가져가기`
        : "이 기기의 진도도 가져가기",
    dropped: "여기서 한 게임과 배운 것은 이 기기에서 삭제됩니다.",
    waiting: "이제 다른 기기에서 ‘허용’을 누르세요. 그 화면에도 이 숫자가 보여야 합니다.",
    failed:
      "쓸 수 없는 코드입니다. 잘못 입력했거나, 이미 썼거나, 거절되었거나, 5분이 지났을 수 있습니다.",
    done: "이 기기가 연결되었습니다.",
  },

  choices: "선택",
  onServer: "서버에 사본 보관",
  onlyHere: {
    action: "이 기기에만 보관",
    cost: "서버의 사본이 삭제되고, 다른 기기에는 지금 있는 것만 남습니다. Safari처럼 일주일 뒤 저장소를 지우는 브라우저에서는 백업으로만 되찾을 수 있습니다.",
  },
  removal: {
    action: "이 기기에서 나를 지우기",
    cost: "이 브라우저에서 내 게임, 이름, 설정이 지워집니다. 서버의 사본과 다른 기기에는 남습니다.",
    costIfLast:
      "이 브라우저에서 내 게임, 이름, 설정이 지워집니다. 연결된 다른 기기가 없어 되찾을 수 없으니, 먼저 기기를 연결하거나 백업을 저장하세요.",
  },
  forgetting: {
    action: "나를 잊기",
    cost: "내 게임, 기록, 강좌 진도가 이 브라우저와 서버의 사본에서 영구히 삭제됩니다. 다른 기기에 지금 있는 것은 남고, 개별 게임의 링크는 만료될 때까지 열립니다.",
  },
};
