/** What a puzzle asks for: a safe cell, a mine, a cell of a coin toss, or the least risk. */
export const TASKS = ["open", "flag", "toss", "guess"] as const;
export type Task = (typeof TASKS)[number];

/** In the order in which they are taught. A player of a lesson's `rating` solves half its puzzles. */
export const LESSONS = {
  mines: { task: "flag", rating: 200 },
  safe: { task: "open", rating: 350 },
  "1-1": { task: "open", rating: 600 },
  "1-2": { task: "open", rating: 700 },
  "1-2-1": { task: "open", rating: 750 },
  "1-2-2-1": { task: "open", rating: 800 },
  reduction: { task: "open", rating: 950 },
  holes: { task: "open", rating: 1050 },
  pairs: { task: "open", rating: 1150 },
  corners: { task: "open", rating: 1250 },
  chains: { task: "open", rating: 1500 },
  counting: { task: "open", rating: 1400 },
  "coin-toss": { task: "toss", rating: 1100 },
  guessing: { task: "guess", rating: 1600 },
} as const satisfies Record<string, { task: Task; rating: number }>;

export type LessonId = keyof typeof LESSONS;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];

export const isLessonId = (value: unknown): value is LessonId =>
  LESSON_IDS.includes(value as LessonId);
