/** Something that the user can put right: it is printed as one line, with no stack. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** The command line itself is wrong. */
export class Misuse extends Failure {
  override readonly exitCode = 2;
}

export const codeOf = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;

/** The innermost cause: `fetch` itself says only "fetch failed". */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? messageOf(error.cause) : error.message || String(codeOf(error));
}
