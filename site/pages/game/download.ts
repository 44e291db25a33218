import { writeLayoutText } from "../../../worker/formats/layout";
import { writeMbf } from "../../../worker/formats/mbf";

const WRITERS = { TXT: writeLayoutText, MBF: writeMbf };
export type Format = keyof typeof WRITERS;

export function download(id: string, layout: string[], format: Format): void {
  const file = new Blob([WRITERS[format](layout)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(file);
  const name = `edgesweeper-${id}.${format.toLowerCase()}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
