export { app as default } from "./api/app";
export { GameRoom } from "./rooms/game/game-room";
export { AnalysisRoom } from "./rooms/analysis-room";
export { DuelRoom } from "./rooms/duel/duel-room";
export { RaceRoom } from "./rooms/race/race-room";
export { PartyRoom } from "./rooms/party/party-room";
export { GroupRoom } from "./rooms/group/group-room";
