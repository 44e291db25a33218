// Contests as the site plays them: how fair they are, how soon progress is seen, and what they use.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { signal } from "@preact/signals";
import { WebSocket } from "ws";
import { shareIn } from "../../core/engine/game/contest";
import { Progress } from "../../site/sync/progress";
import { startRelay } from "../browser/support/relay";
import { enterRace, joinParty, sweep, until } from "./server/contestant";
import { startRig } from "./server/rig";

const CROWD = { players: 50, movesASecond: 4, seconds: 15 };
const SIX = { players: 6, rounds: 3, level: "intermediate", msAMove: 500 };
const ROUND_TRIPS_MS = [20, 300];
const MESSAGES_A_REQUEST = 20;

const rig = await startRig("MeteredRoom", "MeteredParty", { RACES: "MeteredRace" });
const url = `http://127.0.0.1:${rig.port}`;
const usageOf = (id, of = "GAMES") => rig.post("/bare/usage", { id, of });
const sum = (all, field) => all.reduce((total, each) => total + each[field], 0);

async function gather(plan, urls) {
  const party = await rig.post("/parties", plan);
  await listen(party, party.key);
  const guests = [];
  for (const each of urls) guests.push(await joinParty(each, party));
  return { party, guests, start: () => rig.post(`/parties/${party.id}/rounds`, {}, party.key) };
}

async function clear(session, msAMove) {
  const moves = await sweep(session, msAMove);
  await until(() => !session.sync.value.isBehind);
  return { moves, id: session.address().id, timeMs: session.game.value.elapsedMs };
}

async function playRound({ guests, start }, msAMove) {
  await start();
  const playing = guests.map(async (guest) => {
    const { session, getUp } = await guest.sitDown();
    const cleared = await clear(session, msAMove);
    await until(() => ["results", "over"].includes(guest.party.status));
    getUp();
    return cleared;
  });
  return Promise.all(playing);
}

async function fair() {
  const relays = await Promise.all(ROUND_TRIPS_MS.map(() => startRelay(url)));
  for (const [place, relay] of relays.entries()) relay.latencyMs = ROUND_TRIPS_MS[place];
  const urls = relays.map((relay) => relay.url);
  const race = await rig.post("/races", { level: "intermediate" });
  const entering = urls.map(async (each) => {
    const session = await enterRace(each, race);
    return clear(session, 50).finally(() => session.close());
  });
  const entries = await Promise.all(entering);
  const gathering = await gather({ level: "intermediate" }, urls);
  const round = await playRound(gathering, 50);
  const row = ([near, far]) => ({
    near: near.timeMs,
    far: far.timeMs,
    gap: far.timeMs - near.timeMs,
    target: 500,
  });
  console.log(
    `The ms of two players of equal pace, at round trips of ${ROUND_TRIPS_MS.join(" and ")} ms`,
  );
  console.table({ race: row(entries), party: row(round) });
  for (const guest of gathering.guests) guest.leave();
  for (const relay of relays) await relay.stop();
}

async function entry() {
  const table = {};
  const playing = [
    ["intermediate", 250],
    ["intermediate", 500],
    ["expert", 600],
  ].map(async ([level, msAMove]) => {
    const race = await rig.post("/races", { level });
    const before = await usageOf(race.id, "RACES");
    const session = await enterRace(url, race);
    const { id, moves, timeMs } = await clear(session, msAMove);
    await sleep(1000);
    session.close();
    const [game, after] = [await usageOf(id), await usageOf(race.id, "RACES")];
    const rows = game.written + after.written - before.written;
    table[`${level}, ${msAMove} ms a move`] = {
      moves,
      seconds: Math.round(timeMs / 1000),
      rows,
      target: 12,
    };
  });
  await Promise.all(playing);
  console.log("The rows that a won entry writes, in its game and in its race");
  console.table(table);
}

/** A guest keeps the party's messages as they came, to be read when the timing is over. */
async function listen({ id }, key) {
  const socket = new WebSocket(`ws://127.0.0.1:${rig.port}/api/parties/${id}/live`, {
    perMessageDeflate: false,
  });
  const heard = [];
  socket.on("message", (data) => heard.push({ at: performance.now(), data }));
  await once(socket, "open");
  const send = (message) => socket.send(JSON.stringify(message));
  send({ type: "join", key });
  return { key, heard, send, leave: () => socket.terminate() };
}

/** The board after each move. It is played once beforehand, or 50 sessions would starve one process. */
async function scout(party, start) {
  const guest = await joinParty(url, party);
  await start();
  const { session, getUp } = await guest.sitDown();
  const views = [session.game.value];
  const most = CROWD.movesASecond * CROWD.seconds;
  await sweep(session, 0, { most, onMove: () => views.push(session.game.value) });
  getUp();
  guest.leave();
  return views;
}

async function crowd() {
  const { party, start } = await gather({ level: "expert" }, []);
  const views = await scout(party, start);
  // The scout is the fiftieth, and has had its turn.
  const guests = [];
  while (guests.length < CROWD.players - 1) {
    const { key } = await rig.post(`/parties/${party.id}/players`, { name: "Guest" });
    guests.push(await listen(party, key));
  }
  const deals = await Promise.all(
    guests.map(({ key }) => rig.post(`/parties/${party.id}/dealt`, {}, key)),
  );
  const openedBy = views.map(({ board }) => shareIn(board).opened - shareIn(views[0].board).opened);
  const before = await usageOf(party.id, "PARTIES");
  const gapMs = 1000 / CROWD.movesASecond;
  const began = performance.now();
  const sent = [];
  const playing = guests.map(async ({ send }, place) => {
    const changes = signal(0);
    const game = {
      changes,
      replica: { copy: () => ({ state: { shared: false } }) },
      isBehind: () => true,
      view: () => ({ ...views[changes.peek()], id: deals[place].id }),
    };
    new Progress(game, send);
    for (let move = 1; move < views.length; move++) {
      await sleep(began + (move + place / guests.length) * gapMs - performance.now());
      if (openedBy[move] > openedBy[move - 1])
        sent.push({ at: performance.now(), place: place + 1, opened: openedBy[move] });
      changes.value = move;
    }
  });
  await Promise.all(playing);
  await sleep(3000);
  const after = await usageOf(party.id, "PARTIES");
  const seen = guests.map(({ heard }) =>
    heard.map(({ at, data }) => ({
      at,
      opened: JSON.parse(data).party.players.map(({ opened }) => opened),
    })),
  );
  const delays = sent
    .map(({ at, place, opened }) => {
      const shows = (message) => message.at > at && message.opened[place] >= opened;
      return Math.max(...seen.map((heard) => heard.find(shows)?.at ?? Infinity)) - at;
    })
    .sort((one, other) => one - other);
  const at = (share) => Math.round(delays[Math.floor(share * (delays.length - 1))]);
  console.log(
    `${guests.length} of ${CROWD.players} players at ${CROWD.movesASecond} moves a second: ms until the last of them sees an open`,
  );
  console.table({
    [`${delays.length} opens`]: {
      median: at(0.5),
      "99%": at(0.99),
      slowest: at(1),
      target: 1000,
      "party rows written": after.written - before.written,
    },
  });
  for (const guest of guests) guest.leave();
}

async function six() {
  const { level, rounds, players, msAMove } = SIX;
  const gathering = await gather({ level, rounds }, Array(players).fill(url));
  const games = [];
  for (let round = 1; round <= rounds; round++)
    games.push(...(await playRound(gathering, msAMove)));
  for (const guest of gathering.guests) guest.leave();
  await sleep(1000);
  const own = await usageOf(gathering.party.id, "PARTIES");
  const all = [own, ...(await Promise.all(games.map(({ id }) => usageOf(id))))];
  const [calls, messages] = [sum(all, "calls"), sum(all, "messages")];
  console.log(`A party of ${players}: ${rounds} ${level} rounds, every board cleared`);
  console.table({
    moves: sum(games, "moves"),
    "rows written (target 250)": sum(all, "written"),
    "of those, by the party": own.written,
    "calls, alarms, and sockets opened or closed": calls,
    "socket messages": messages,
    "requests to objects (target 600)": calls + Math.ceil(messages / MESSAGES_A_REQUEST),
  });
}

try {
  for (const [name, part] of Object.entries({ fair, entry, crowd, six }))
    if ((process.env.ONLY ?? name) === name) await part();
} finally {
  await rig.stop();
}
// The sessions' own timers would keep Node waiting.
process.exit();
