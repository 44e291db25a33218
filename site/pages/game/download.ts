import { mapped, ok } from "../../../core/contract/result";
import { writeLayoutText } from "../../../core/formats/layout";
import { writeMbf } from "../../../core/formats/mbf";
import type { TrailPoint } from "../../../core/formats/replays/replay";
import { writeRawvf } from "../../../core/formats/replays/write-rawvf";
import { saveFile } from "../../ui/save-file";
import { clicksOf, layoutIn } from "../../play/session/history";
import type { KeptGame } from "../../play/session/kept-game";
import { notifyProblem } from "../../ui/notices";

const trailOf = ({ trail: { points } }: KeptGame) =>
  Array.from(
    { length: points.length / 3 },
    (_, place) => points.slice(3 * place, 3 * place + 3) as unknown as TrailPoint,
  );

const WRITERS = {
  TXT: async (layout: readonly string[]) => ok(writeLayoutText(layout)),
  MBF: async (layout: readonly string[]) => ok(writeMbf(layout)),
  RAWVF: async (layout: readonly string[], kept: KeptGame) =>
    mapped(await clicksOf(kept), (clicks) => writeRawvf({ layout, clicks, trail: trailOf(kept) })),
};
export type Format = keyof typeof WRITERS;

export async function download(kept: KeptGame, format: Format): Promise<void> {
  const layout = await layoutIn(kept);
  const written = layout.ok ? await WRITERS[format](layout.value, kept) : layout;
  if (written.ok)
    saveFile(`edgesweeper-${kept.replica.id}.${format.toLowerCase()}`, new Blob([written.value]));
  else notifyProblem(written.refusal);
}
