/** `crypto.randomUUID` is missing over plain HTTP; `getRandomValues` is not. */
export function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
