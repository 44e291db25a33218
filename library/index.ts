// What `import … from "edgesweeper"` gives. All of it is promised to last.
export type { Analysis, Game, GameRequest, Move } from "../core/contract/types";
export { analyze } from "./analyze";
export { type Client, createClient } from "./client";
export { EdgesweeperError } from "./error";
export { createGame, type LocalGame } from "./game";
