/** One word for the shell, which is a POSIX one or cmd.exe. */
export function shellWord(text: string): string {
  if (process.platform === "win32")
    return /^[\w.:\\/-]+$/.test(text) ? text : `"${text.replaceAll('"', '\\"')}"`;
  if (/^[\p{L}\p{N}_.,:/@+-]+$/u.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** A line to paste. A package that is installed in a project is only on the PATH of npx. */
export const ownCommand = (...words: string[]): string =>
  [...(process.env.npm_command ? ["npx"] : []), "edgesweeper", ...words.map(shellWord)].join(" ");
