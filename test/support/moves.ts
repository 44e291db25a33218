const mover = (action) => (row, column) => ({ action, row, column });

export const [open, flag, question, unmark, chord] = [
  "open",
  "flag",
  "question",
  "unmark",
  "chord",
].map(mover);
