import type { LessonId } from "../../core/analysis/lessons/course";

export const lessonsEn: Record<LessonId, { name: string; gist: string; idea: string }> = {
  mines: {
    name: "Find a mine",
    gist: "As many covered cells as the number: all are mines.",
    idea: "A number counts the mines in the eight cells round it. If it touches just that many covered cells, they must all be mines. Corners are the best place to look.",
  },
  safe: {
    name: "Find a safe cell",
    gist: "A number that has its mines clears the rest.",
    idea: "Once a number touches all its mines, it can have no more. Every other cell round it is safe to open.",
  },
  "1-1": {
    name: "1-1",
    gist: "Two 1s from an edge: the third cell is safe.",
    idea: "When no number is enough alone, compare two. If every covered cell of one 1 also touches the next 1, they share their mine.",
  },
  "1-2": {
    name: "1-2",
    gist: "A mine beyond the 2, and a safe cell beyond the 1.",
    idea: "Along a wall, a 1 and a 2 share two cells. Only one of those can be a mine, so the 2 must find its second mine further on.",
  },
  "1-2-1": {
    name: "1-2-1",
    gist: "The mines face the 1s.",
    idea: "This is a 1-2 from each side. Along a wall it always comes out the same way: a mine opposite each 1, and none opposite the 2.",
  },
  "1-2-2-1": {
    name: "1-2-2-1",
    gist: "The mines face the 2s.",
    idea: "Another 1-2 from each side. Along a wall there is a mine opposite each 2, and none opposite the 1s.",
  },
  reduction: {
    name: "Reduction",
    gist: "Take away the mines you know, and see the pattern.",
    idea: "A 2 that touches a flag works like a 1. Take the known mines off each number, and a 2-2 or a 3-4 turns into a pattern that you know.",
  },
  holes: {
    name: "Holes",
    gist: "A gap in a wall can clear the cells behind it.",
    idea: "A number in a gap shares the cells at its sides with the number in front. If those hold all its mines, everything behind the gap is safe.",
  },
  pairs: {
    name: "Any two numbers",
    gist: "One rule lies behind every pattern so far.",
    idea: "Compare any two numbers that share cells. If the larger needs as many extra mines as it has cells of its own, those are mines, and the smaller one’s own cells are safe.",
  },
  corners: {
    name: "Corners",
    gist: "Neighbours tell what a corner number has left.",
    idea: "A number on a corner touches five covered cells, and each neighbour shares two of them. Here each 1 gives the 3 one mine at most, so its third lies on the diagonal.",
  },
  chains: {
    name: "Chains",
    gist: "Pass what you know from number to number.",
    idea: "You can know how many mines some cells hold without knowing which. Here the left 1 gives the 2 one mine, so the 2 has one on its right, and that is all the last 1 can take.",
  },
  counting: {
    name: "Counting the last mines",
    gist: "Near the end, the counter is one more number.",
    idea: "Add up the mines that the numbers still need, and compare that with the mines left. If none is left over, every other cell is safe.",
  },
  "coin-toss": {
    name: "Coin tosses",
    gist: "If nothing can ever settle it, guess at once.",
    idea: "Every cell that could tell the two ringed cells apart is a mine, so they will stay at 50% to the end. Waiting gains nothing. Guess now: you lose no time, and the number may help.",
  },
  guessing: {
    name: "Choosing a guess",
    gist: "When you must guess, work out the least risk.",
    idea: "Divide the mines that a number needs by its covered cells: 1 in 8 is far safer than 3 in 8. Cells that touch no number share the mines left over. Each cell here shows its risk, out of 100.",
  },
};
