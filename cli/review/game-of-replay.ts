import type { Click } from "../../core/contract/commands";
import { trusted } from "../../core/contract/result";
import { settingsForLayout } from "../../core/contract/settings";
import { Layout } from "../../core/domain/minesweeper/board/layout";
import { fixedPlacer } from "../../core/domain/minesweeper/laying/placers";
import { isMove } from "../../core/engine/game/apply";
import { playAll } from "../../core/engine/game/play";
import { startGame } from "../../core/engine/game/state";
import { moveView, view } from "../../core/engine/game/view";
import { dimensionsOf } from "../../core/formats/mines";
import type { PlayRecord } from "../../core/formats/replays/replay";

const PLAYER = { player: null, playerId: "player" };

/** Plays a replay's clicks, at their own times. The game is on no server, so it has no id. */
export function gameOfReplay({ layout, lives, clicks }: PlayRecord) {
  const settings = trusted(settingsForLayout({ lives }, dimensionsOf(layout)));
  const start = trusted(
    startGame({ id: "", source: "layout", settings, layout, minesInPage: false, race: null }),
  );
  const placer = fixedPlacer(Layout.restore(layout));
  const commands = clicks.map((click): Click & { atMs: number } => ({ type: "click", ...click }));
  const { state, events } = trusted(
    playAll(start, commands, ({ atMs }) => ({ now: atMs, placer, ...PLAYER })),
  );
  const now = clicks.at(-1)?.atMs ?? 0;
  return {
    game: { ...view(state, { origin: "", now }), url: "" },
    moves: events.filter(isMove).map((move) => moveView(state, move, PLAYER, now)),
    idle: events.flatMap((event) => (event.type === "click" && !event.cells[0] ? event : [])),
  };
}
