// The placers that need the solver. A page's first bundle does without them.
import { needsGuess } from "../analysis/needs-guess";
import { noGuessLayout } from "../analysis/no-guess";
import type { Settings } from "../contract/settings";
import { Layout } from "../domain/minesweeper/board/layout";
import type { Rows } from "../domain/minesweeper/board/rows";
import { Blueprint } from "../domain/minesweeper/laying/blueprint";
import { claimedPlacer, type MinePlacer, randomPlacer } from "../domain/minesweeper/laying/placers";
import type { Random } from "../domain/random";
import { andThen, ok, refused, trusted } from "../domain/result";

const NEEDS_GUESS = refused("invalid_request", "layout needs a guess, and the game is no-guess.");

/** It never falls back on an ordinary board. */
const noGuessPlacer = (settings: Settings, random: Random): MinePlacer => ({
  place(start) {
    const rows = noGuessLayout(settings, start, random, settings.grade ?? undefined);
    if (rows) return ok(Layout.restore(rows));
    const { height, width, mines, grade } = settings;
    return refused(
      "no_guess_impossible",
      `No ${grade ? `${grade} ` : ""}no-guess board of height ${height} and width ${width} with ${mines} mines was found from this cell. Try ${grade ? "another grade, size or number of mines" : "fewer mines"}.`,
    );
  },
});

export function placerFor(settings: Settings, random: Random): MinePlacer {
  if (settings.noGuess) return noGuessPlacer(settings, random);
  return randomPlacer(trusted(Blueprint.of(settings)), settings.firstOpen, random);
}

/** Takes the mines that a page laid, if they keep what the settings promise. */
export const checkingPlacer = (settings: Settings, rows: Rows): MinePlacer => ({
  place(start) {
    const claimed = claimedPlacer(trusted(Blueprint.of(settings)), settings.firstOpen, rows);
    return andThen(claimed.place(start), (layout) =>
      settings.noGuess && needsGuess(rows, start) ? NEEDS_GUESS : ok(layout),
    );
  },
});
