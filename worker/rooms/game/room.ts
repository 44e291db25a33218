import type { GameMessage } from "../../contract/live";
import type { Room } from "../shared/room";
import type { Visitor } from "../shared/sockets";
import type { GameEvent, GameRecord } from "./record";

/** What is known of whoever is on a socket. It survives hibernation in the socket's attachment. */
export interface Guest extends Visitor {
  id: string;
  plays: boolean;
  name: string | null;
  client: string | null;
  /** Its client has come back on another socket, so this one has probably died in silence. */
  replaced?: boolean;
}

export type RoomOfGame = Room<GameRecord, GameEvent, Guest, GameMessage>;
