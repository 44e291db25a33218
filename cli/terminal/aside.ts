import { isatty } from "node:tty";
import { plain } from "./plain";

/** A line for standard error. It takes the place of a progress bar, which is drawn again below. */
export const aside = (line: string): string => `${isatty(2) ? "\r\x1b[K" : ""}${plain(line)}\n`;

export const tell = (line: string): void => void process.stderr.write(aside(line));
