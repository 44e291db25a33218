import { settings } from "../store/settings";

export type Language = "en" | "ko";

export function language(): Language {
  const chosen = settings.value.language;
  if (chosen !== "auto") return chosen;
  const known = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag));
  return known?.toLowerCase().startsWith("ko") ? "ko" : "en";
}

/** Joins a page's two files of text. The result gives the one in the reader's language. */
export function defineText<Text>(en: Text, ko: NoInfer<Text>): () => Text {
  return () => (language() === "ko" ? ko : en);
}
