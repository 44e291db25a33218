import { resolve } from "node:path";

export const LAYOUT = resolve("test/fixtures/transcript-layout.txt");
export const TYPED = "10\n10\n10\n1, 1\n4, 1\n";

export const TRANSCRIPT = `높이를 입력하세요.
10

너비를 입력하세요.
10

지뢰는 몇 개인가요?
10

지뢰찾기 게임 시작
open: 1, 1
0 1 C C C C C C C C
0 1 C C C C C C C C
0 1 C C C C C C C C
1 1 C C C C C C C C
C C C C C C C C C C
C C C C C C C C C C
C C C C C C C C C C
C C C C C C C C C C
C C C C C C C C C C
C C C C C C C C C C

open: 4, 1
Lose Game.
`;
