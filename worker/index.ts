export { app as default } from "./api/app";
export { GameRoom } from "./rooms/game/game-room";
export { AnalysisRoom } from "./rooms/analysis-room";
