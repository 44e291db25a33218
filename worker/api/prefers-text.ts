import { parseAccept } from "hono/utils/accept";

/** Whether an Accept header ranks text/plain above JSON. The most specific range decides each. */
export function prefersText(header: string | null): boolean {
  if (header === null) return false;
  const ranges = parseAccept(header.toLowerCase());
  const rankOf = (...names: string[]) =>
    names.map((name) => ranges.find(({ type }) => type === name)).find(Boolean)?.q ?? 0;
  return rankOf("text/plain", "text/*", "*/*") > rankOf("application/json", "application/*", "*/*");
}
