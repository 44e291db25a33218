import { invalid, ok, type Result } from "../contract/result";
import { type Settings, settingsFor, settingsForLayout } from "../contract/settings";
import type { GameRequest } from "../contract/types";
import { readLayout } from "../formats/layout";
import { dimensionsOf } from "../formats/mines";

/** The board that a request asks for: by level, by size or as a fixed layout. */
export function boardOrder(
  request: GameRequest,
  base: Settings,
): Result<{ settings: Settings; layout?: readonly string[] }> {
  if (request.layout === undefined) {
    const settings = settingsFor(request, base);
    return settings.ok ? ok({ settings: settings.value }) : settings;
  }
  if (request.seed !== undefined)
    return invalid("seed cannot go with a layout, whose mines are already laid.");
  const layout = readLayout(request.layout);
  if (!layout.ok) return invalid(`layout: ${layout.refusal.message}`);
  const settings = settingsForLayout(request, dimensionsOf(layout.value));
  return settings.ok ? ok({ settings: settings.value, layout: layout.value }) : settings;
}
