export { app as default } from "./api/app";
export { GameRoom } from "./rooms/game/game-room";
