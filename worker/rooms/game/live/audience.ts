import type { Cell } from "../../../../core/contract/types";
import { isMove } from "../../../../core/engine/game/apply";
import { changeView, view } from "../../../../core/engine/game/view";
import { isSealed } from "../access";
import { type GameRecord, nowIn, type PlayedRow } from "../record";
import type { Guest, RoomOfGame } from "../room";

const CHANGES_THE_VIEW = ["clock", "hint", "lives", "rematch", "closed"];

/** The one test of who is sent the mines: a page that has shown the key, of a game that is played in one. */
const knowsTheMines = ({ state }: GameRecord, guest: Pick<Guest, "isPage" | "plays">): boolean =>
  state.minesInPage && guest.isPage === true && guest.plays;

/** Tells those who may see a game what happens in it. */
export class Audience {
  readonly #sockets: RoomOfGame["sockets"];

  constructor(sockets: RoomOfGame["sockets"]) {
    this.#sockets = sockets;
  }

  admitted(record: GameRecord, sockets = this.#sockets.all()): WebSocket[] {
    return isSealed(record)
      ? sockets.filter((socket) => this.#sockets.guestOf(socket).plays)
      : sockets;
  }

  showGame(record: GameRecord, to = this.#sockets.all()): void {
    this.#sockets.sendWithLinks(this.admitted(record, to), (origin) => ({
      type: "game",
      game: view(record.state, { origin, now: nowIn(record) }),
    }));
  }

  /** For the row that was stored last. */
  showRow(record: GameRecord, row: PlayedRow): void {
    const [{ state, revision }, { refs, events }] = [record, row];
    const all = this.admitted(record);
    const isInformed = (socket: WebSocket) => knowsTheMines(record, this.#sockets.guestOf(socket));
    const pages = state.minesInPage ? all.filter(isInformed) : [];
    const others = all.filter((socket) => !pages.includes(socket));
    if (pages.length > 0) this.#sockets.send(pages, { type: "advance", revision, refs, events });
    if (others.length === 0) return;
    if (events.some(isMove)) this.#sockets.send(others, changeView(state, row, nowIn(record)));
    if (events.some(({ type }) => CHANGES_THE_VIEW.includes(type))) this.showGame(record, others);
  }

  summon(): void {
    const pages = this.#sockets.all().filter((socket) => this.#sockets.guestOf(socket).isPage);
    this.#sockets.send(pages, { type: "summons" });
  }

  showPointer(record: GameRecord, from: WebSocket, cell: Cell | null): void {
    const others = this.admitted(record).filter((socket) => socket !== from);
    this.#sockets.send(others, { type: "pointer", id: this.#sockets.guestOf(from).id, cell });
  }
}
