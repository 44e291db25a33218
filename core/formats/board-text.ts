/** A board as the API's text answer and the console game show it. */
export const writeBoardText = (rows: readonly string[]): string =>
  rows.map((row) => `${row.split("").join(" ")}\n`).join("");
