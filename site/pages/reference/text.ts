import { defineText } from "../../text/language";

export const referenceText = defineText(
  {
    title: "API reference",
    about: "The examples expect ID and KEY in your shell. This page is made from",
    contents: "Routes",
    needsKey: "needs the key",
    takesKey: "key optional",
    query: "Query",
    body: "Body",
    required: "required",
    or: "or",
    example: "Example",
    answer: (status: string) => `Answer ${status}`,
    problems: "Problems",
    shapes: "Shapes",
  },
  {
    title: "API 레퍼런스",
    about: "예제는 셸 변수 ID와 KEY를 씁니다. 설명은 영어입니다. 원본:",
    contents: "경로",
    needsKey: "키 필요",
    takesKey: "키 선택",
    query: "쿼리",
    body: "본문",
    required: "필수",
    or: "또는",
    example: "예제",
    answer: (status) => `응답 ${status}`,
    problems: "오류",
    shapes: "데이터 형식",
  },
);
