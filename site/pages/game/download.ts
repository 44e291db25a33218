import { mapped, ok } from "../../../core/contract/result";
import { writeLayoutText } from "../../../core/formats/layout";
import { writeMbf } from "../../../core/formats/mbf";
import type { TrailPoint } from "../../../core/formats/replays/replay";
import { writeRawvf } from "../../../core/formats/replays/write-rawvf";
import { saveFile } from "../../ui/save-file";
import { clicksOf, layoutIn } from "../../play/session/past";
import type { GameSession } from "../../play/session/session";
import type { Trail } from "../../store/saved-game";
import { notifyProblem } from "../../ui/notices";

const trailOf = ({ points }: Trail = { points: [], pathPx: 0 }) =>
  Array.from(
    { length: points.length / 3 },
    (_, place) => points.slice(3 * place, 3 * place + 3) as unknown as TrailPoint,
  );

const WRITERS = {
  TXT: async (layout: readonly string[]) => ok(writeLayoutText(layout)),
  MBF: async (layout: readonly string[]) => ok(writeMbf(layout)),
  RAWVF: async (layout: readonly string[], session: GameSession) =>
    mapped(await session.ask(clicksOf), (clicks) =>
      writeRawvf({ layout, clicks, trail: trailOf(session.notes.trail) }),
    ),
};
export type Format = keyof typeof WRITERS;

export async function download(session: GameSession, format: Format): Promise<void> {
  const layout = await session.ask(layoutIn);
  const written = layout.ok ? await WRITERS[format](layout.value, session) : layout;
  if (written.ok)
    saveFile(
      `edgesweeper-${session.address().id}.${format.toLowerCase()}`,
      new Blob([written.value]),
    );
  else notifyProblem(written.refusal);
}
