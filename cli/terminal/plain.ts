const OBEYED = /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;

/** Other people's text, with nothing left in it that a terminal would take as an order. */
export const plain = (text: string): string => text.replace(OBEYED, "\uFFFD");
