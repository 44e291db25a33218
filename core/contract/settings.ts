import { type Dimensions, LEVELS } from "./levels";
import { invalid, ok, type Result } from "./result";
import type { RematchRequest, SizeRequest } from "./types";
import type { FirstOpenRule, Grade } from "./words";

export interface Settings extends Dimensions {
  readonly firstOpen: FirstOpenRule;
  readonly spread: 4 | 8;
  readonly noGuess: boolean;
  /** Only with `noGuess`. Null leaves the boards unbiased. */
  readonly grade: Grade | null;
  /** Null where no number of hits ends the game. */
  readonly lives: number | null;
}

export const DEFAULT_SETTINGS: Settings = {
  ...LEVELS.beginner,
  firstOpen: "opening",
  spread: 8,
  noGuess: false,
  grade: null,
  lives: 1,
};

const MEASURES = ["height", "width", "mines"] as const;

/** Measures may come with a level or a layout as long as they agree with it. */
function agreeing(
  asked: Partial<Dimensions>,
  known: Dimensions,
  source: string,
): Result<Dimensions> {
  const odd = MEASURES.find((measure) => (asked[measure] ?? known[measure]) !== known[measure]);
  if (!odd) return ok(known);
  return invalid(
    `${odd} ${asked[odd]} contradicts ${source}, which has ${odd} ${known[odd]}. Give one or the other.`,
  );
}

function dimensionsFor(request: SizeRequest, fallback: Dimensions): Result<Dimensions> {
  const { level, height, width, mines } = request;
  if (level) return agreeing(request, LEVELS[level], `level ${level}`);
  if (height && width && mines) return ok({ height, width, mines });
  const missing = MEASURES.filter((measure) => request[measure] === undefined);
  if (missing.length === MEASURES.length) return ok(fallback);
  return invalid(`height, width and mines go together; missing: ${missing.join(", ")}.`);
}

/** The settings that a request asks for, with the base standing in for what it leaves out. */
export function settingsFor(request: RematchRequest, base: Settings): Result<Settings> {
  const dimensions = dimensionsFor(request, base);
  if (!dimensions.ok) return dimensions;
  const { height, width, mines } = dimensions.value;
  const { firstOpen = base.firstOpen, spread = base.spread } = request;
  const noGuess = request.noGuess ?? (Boolean(request.grade) || base.noGuess);
  if (request.grade && !noGuess)
    return invalid(`grade ${request.grade} needs noGuess, which is false.`);
  const inherited = noGuess ? base.grade : null;
  const grade = request.grade === undefined ? inherited : request.grade;
  if (noGuess && firstOpen !== "opening")
    return invalid(`noGuess needs firstOpen opening, not ${firstOpen}.`);
  if (noGuess && spread !== 8) return invalid(`noGuess needs spread 8, not ${spread}.`);
  return ok({
    height,
    width,
    mines,
    firstOpen,
    spread,
    noGuess,
    grade,
    lives: request.lives ?? base.lives,
  });
}

export function settingsForLayout(request: RematchRequest, measured: Dimensions): Result<Settings> {
  const { level, firstOpen = "unprotected", spread = 8, noGuess, grade, lives = 1 } = request;
  if (level) return invalid(`level ${level} contradicts layout. Give one or the other.`);
  if (noGuess || grade)
    return invalid(
      `${grade ? "grade" : "noGuess"} cannot go with a layout, whose mines are already laid.`,
    );
  if (firstOpen !== "unprotected")
    return invalid(`With a layout, firstOpen is unprotected, not ${firstOpen}.`);
  const dimensions = agreeing(request, measured, "the layout");
  return dimensions.ok
    ? ok({ ...measured, firstOpen, spread, noGuess: false, grade: null, lives })
    : dimensions;
}
