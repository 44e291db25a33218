import type { Game } from "../../contract/types";

/** What the solver may know of a game in play. */
export const positionIn = ({ mines, board, status, firstOpen }: Game) => ({
  mines,
  board,
  ...(status === "ready" && firstOpen !== "unprotected" && { protectedFirstOpen: true as const }),
});
