// How soon progress reaches a full party, and what a party of six uses of the free plan.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { analysePosition } from "../../core/analysis/analysis";
import { painted } from "../../core/domain/minesweeper/board/rows";
import { flag, open } from "../support/moves";
import { startRig } from "./server/rig";

const CROWD = { players: 50, movesASecond: 4, seconds: 15 };
/** Two moves a second is quick for people, but slow enough that each open is reported by itself. */
const SIX = { players: 6, rounds: 3, level: "intermediate", msAMove: 500 };

const rig = await startRig("MeteredRoom", "MeteredParty");
const sockets = [];

async function connect(path, key, hear) {
  const socket = new WebSocket(`ws://127.0.0.1:${rig.port}/api/${path}/live`, {
    perMessageDeflate: false,
  });
  sockets.push(socket);
  socket.on("message", hear);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", key }));
  return socket;
}

async function until(hold) {
  for (const deadline = Date.now() + 180_000; !hold(); await sleep(10))
    if (Date.now() > deadline) throw new Error("The party never got there.");
}

/** A guest keeps the party's messages as they came, to be read when the timing is over. */
async function arrive({ id }) {
  const seat = await rig.post(`/parties/${id}/players`, { name: "Guest" });
  const heard = [];
  await connect(`parties/${id}`, seat.key, (data) => heard.push({ at: performance.now(), data }));
  return { ...seat, heard, party: () => heard.length && JSON.parse(heard.at(-1).data).party };
}

async function gather(plan, count) {
  const party = await rig.post("/parties", plan);
  await connect(`parties/${party.id}`, party.key, () => {});
  const guests = [];
  while (guests.length < count) guests.push(await arrive(party));
  return { party, guests };
}

async function sitDown(guest) {
  await until(() => guest.party().status === "playing" && guest.party().gameId);
  const seat = { id: guest.party().gameId, game: null, sent: 0 };
  const socket = await connect(`games/${seat.id}`, guest.key, (data) => {
    const { type, game, cells, status } = JSON.parse(data);
    if (type === "game") seat.game = game;
    if (type === "change")
      Object.assign(seat.game, { status, board: painted(seat.game.board, cells) });
  });
  await until(() => seat.game);
  const play = (move) =>
    socket.send(JSON.stringify({ type: "moves", ref: ++seat.sent, moves: [move] }));
  return Object.assign(seat, { play });
}

const count = (board) => board.join("").replace(/\D/g, "").length;

/** One player clears the board beforehand, so that the clients spend nothing on solving it. */
async function scout(guest) {
  const seat = await sitDown(guest);
  const [given, script] = [count(seat.game.board), []];
  while (seat.game.status === "playing") {
    const { move } = analysePosition(seat.game);
    seat.game = await rig.post(`/games/${seat.id}/moves`, move, guest.key);
    script.push({ move, opened: count(seat.game.board) - given });
  }
  return script;
}

async function crowd() {
  const { party, guests } = await gather({ level: "expert" }, CROWD.players);
  await rig.post(`/parties/${party.id}/rounds`, {}, party.key);
  const spare = guests.pop();
  const script = (await scout(spare)).slice(0, CROWD.movesASecond * CROWD.seconds);
  await rig.post(`/parties/${party.id}/removals`, { player: spare.player }, party.key);
  guests.push(await arrive(party));

  const seats = await Promise.all(guests.map(sitDown));
  const before = await rig.post("/bare/usage", { id: party.id, of: "PARTIES" });
  const [gapMs, start, sent] = [1000 / CROWD.movesASecond, performance.now(), []];
  const playing = seats.map(async (seat, place) => {
    for (const [index, { move, opened }] of script.entries()) {
      await sleep(start + (index + place / seats.length) * gapMs - performance.now());
      sent.push({ at: performance.now(), place, opened });
      seat.play(move);
    }
  });
  await Promise.all(playing);
  await sleep(1500);
  const { opened: last } = script.at(-1);
  await until(() =>
    guests.every((guest) => guest.party().players.every(({ opened }) => opened >= last)),
  );
  const after = await rig.post("/bare/usage", { id: party.id, of: "PARTIES" });

  const seen = guests.map(({ heard }) =>
    heard.map(({ at, data }) => ({
      at,
      all: JSON.parse(data).party?.players.map(({ opened }) => opened),
    })),
  );
  const delays = sent
    .map(({ at, place, opened }) => {
      const shows = (message) => message.at > at && message.all?.[place] >= opened;
      return Math.max(...seen.map((messages) => messages.find(shows).at)) - at;
    })
    .sort((one, other) => one - other);
  const at = (share) => Math.round(delays[Math.floor(share * (delays.length - 1))]);
  console.log(
    `${CROWD.players} players at ${CROWD.movesASecond} opens a second: ms until the last of them sees one`,
  );
  console.table({
    [`${delays.length} moves`]: {
      median: at(0.5),
      "99%": at(0.99),
      slowest: at(1),
      target: 1000,
      "party rows written": after.written - before.written,
    },
  });
  for (const socket of sockets.splice(0)) socket.terminate();
}

/** Flags each mine as soon as it is proved, and opens cell by cell. */
function nextMove({ mines, board }) {
  const { probabilities, move } = analysePosition({ mines, board });
  for (const [row, chances] of probabilities.entries()) {
    const column = chances.findIndex((chance, at) => chance === 1 && board[row][at] === "C");
    if (column >= 0) return flag(row, column);
  }
  return open(move.row, move.column);
}

async function partyOfSix() {
  const { level, rounds, players, msAMove } = SIX;
  const began = performance.now();
  const { party, guests } = await gather({ level, rounds }, players);
  const [seats, usages] = [[], []];
  for (let round = 1; round <= rounds; round++) {
    await rig.post(`/parties/${party.id}/rounds`, {}, party.key);
    const playing = guests.map(async (guest) => {
      const seat = await sitDown(guest);
      for (; seat.game.status === "playing"; await sleep(msAMove)) seat.play(nextMove(seat.game));
      return seat;
    });
    const played = await Promise.all(playing);
    await until(() => guests.every((guest) => guest.party().status !== "playing"));
    for (const { id } of played) usages.push(await rig.post("/bare/usage", { id }));
    seats.push(...played);
  }
  const own = await rig.post("/bare/usage", { id: party.id, of: "PARTIES" });
  const sum = (all, field) => all.reduce((total, each) => total + each[field], 0);
  console.log(
    `A party of ${players}: ${rounds} ${level} rounds, every board cleared, over sockets`,
  );
  console.table({
    moves: sum(seats, "sent"),
    "rows written by its games": sum(usages, "written"),
    "rows written by the party": own.written,
    "Worker requests": 2 + 2 * players + rounds + seats.length,
    "calls from games to the party": own.calls,
    "calls from the party to games": sum(usages, "calls"),
    seconds: Math.round((performance.now() - began) / 1000),
  });
}

try {
  if (process.env.ONLY !== "six") await crowd();
  if (process.env.ONLY !== "crowd") await partyOfSix();
} finally {
  for (const socket of sockets) socket.terminate();
  await rig.stop();
}
