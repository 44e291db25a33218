const SIGNS: Record<string, string> = {
  "?": "Slash",
  "/": "Slash",
  "+": "Equal",
  "=": "Equal",
  "-": "Minus",
};

/**
 * A key by what it types, named as the `code` that types the same on a US keyboard. It goes by its
 * place only where it types a letter of another script, or an input method has taken it.
 */
export function keyOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^(?!\p{sc=Latin})[\p{L}\p{M}]$|^Process$/u.test(key)) return code;
  return SIGNS[key] ?? (/^Key|Slash|Equal|Minus/.test(code) ? "" : code);
}
