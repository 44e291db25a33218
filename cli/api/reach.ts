import type { Language } from "../options";

const WARNINGS = {
  en: {
    embedded:
      "A link to this server works only on this computer, until this command ends. For a lasting one, use --server.",
    local: "A link to this server works only on this computer.",
  },
  ko: {
    embedded:
      "이 서버의 링크는 이 컴퓨터에서만, 이 명령이 끝날 때까지만 열립니다. 오래 쓰려면 --server를 지정하세요.",
    local: "이 서버의 링크는 이 컴퓨터에서만 열립니다.",
  },
};

export const isLoopback = (origin: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(origin).hostname);

/** Says so, on standard error, where a link that was printed will not reach a friend. */
export function warnOfReach(
  server: { origin: string; isEmbedded: boolean },
  language: Language,
): void {
  if (isLoopback(server.origin))
    console.error(WARNINGS[language][server.isEmbedded ? "embedded" : "local"]);
}
