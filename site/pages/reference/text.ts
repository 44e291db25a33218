import { defineText } from "../../text/language";

export const referenceText = defineText(
  {
    title: "API reference",
    about:
      "The curl examples run as printed, from top to bottom in one shell. The socket examples run in this page’s console, or as a module in Node 22 or later. This page is made from",
    contents: "Routes",
    needsKey: "needs the key",
    takesKey: "key optional",
    query: "Query",
    body: "Body",
    messages: "Messages",
    from: { server: "Server", client: "Client" },
    required: "required",
    or: "or",
    example: "Example",
    answer: (status: string) => `Answer ${status}`,
    problems: "Problems",
    shapes: "Shapes",
  },
  {
    title: "API 레퍼런스",
    about:
      "curl 예제는 한 셸에서 위에서부터 차례로 그대로 실행됩니다. 소켓 예제는 이 페이지의 콘솔이나 Node 22 이상의 모듈에서 실행됩니다. 설명은 영어입니다. 원본:",
    contents: "경로",
    needsKey: "키 필요",
    takesKey: "키 선택",
    query: "쿼리",
    body: "본문",
    messages: "메시지",
    from: { server: "서버", client: "클라이언트" },
    required: "필수",
    or: "또는",
    example: "예제",
    answer: (status) => `응답 ${status}`,
    problems: "오류",
    shapes: "데이터 형식",
  },
);
