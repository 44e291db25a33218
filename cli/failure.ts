/** Something that the user can put right: it is printed as one line, with no stack. */
export class Failure extends Error {}

export const codeOf = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
