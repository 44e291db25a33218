import type { FormatError } from "../../core/formats/result";

export const en = {
  board: "The board, as text",
  chooseFile: "Choose a file",
  unreadable: "That file could not be read.",
  refusal: ({ message }: FormatError) => message,
};
