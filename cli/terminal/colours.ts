import picocolors from "picocolors";

const { NO_COLOR, TERM } = process.env;

export const colours = picocolors.createColors(
  Boolean(process.stdout.isTTY) && !NO_COLOR && TERM !== "dumb",
);
