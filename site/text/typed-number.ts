/** A whole number as people type it, such as "1,500" or full-width digits. Anything else is NaN. */
export function typedNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+|[1-9]\d{0,2}([, '’]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : NaN;
}
