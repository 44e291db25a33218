// What a move costs, against a bare route that writes one row on the same runtime.
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "../support/moves";
import { EXPERT, LARGEST, playersOf } from "./server/players";
import { median, medians, row, startRig, timed } from "./server/rig";

const [SLEEPERS, LONG_GAME, CROWD] = [7, 5000, 200];
/** workerd drops an object from memory some 10 to 13 seconds after its last use. */
const SLEEP_SECONDS = 20;

const rig = await startRig();
const bare = () => rig.bare("warm");
const repeat = async (times, work) => {
  for (let time = 0; time < times; time++) await work();
};
const inTurn = (players) => (round) => players[round % players.length]();
const rows = {};

async function singleMoves() {
  const [experts, large] = [
    await playersOf(rig, EXPERT, 20, "expert"),
    await playersOf(rig, LARGEST, 1, "large"),
  ];
  // An Expert game is too short for all the rounds, so the bare writes get as many objects.
  const bares = experts.map((_player, index) => () => rig.bare(`expert-${index}`));
  const works = [inTurn(bares), inTurn(experts), bare, inTurn(large)];
  await medians(1000, works);
  const [spread, expert, single, largest] = await medians(2000, works);
  rows["one Expert move, 20 objects in turn"] = row(expert, spread, "1.2");
  rows["the same, against one bare object"] = row(expert, single);
  rows["one move on 100×100"] = row(largest, single, "1.5");
}

async function longGames() {
  const old = await playersOf(rig, LARGEST, SLEEPERS, "long");
  await Promise.all(old.map((move) => repeat(LONG_GAME - 50, move)));
  const young = await playersOf(rig, LARGEST, SLEEPERS, "young");
  await Promise.all(young.map((move) => repeat(25, move)));
  const [late, early] = await medians(50 * SLEEPERS, [inTurn(old), inTurn(young)]);
  rows["moves 4,951 to 5,000, against 26 to 75"] = row(late, early, "1");

  for (let index = 0; index < SLEEPERS; index++) await rig.bare(`sleeper-${index}`);
  await repeat(SLEEP_SECONDS * 10, () => sleep(100).then(bare));
  const [warm, waking, bareWaking] = [[], [], []];
  for (const [index, move] of old.entries()) {
    warm.push(...(await medians(20, [bare])));
    waking.push(await timed(move));
    bareWaking.push(await timed(() => rig.bare(`sleeper-${index}`)));
  }
  rows["a move that wakes such a game"] = row(median(waking), median(warm), "3");
  rows["the bare write, waking its object"] = row(median(bareWaking), median(warm));
}

async function crowd() {
  const games = await playersOf(rig, EXPERT, CROWD, "crowd");
  const bares = games.map((_game, index) => () => rig.bare(`crowd-${index}`));
  const wave = (players) => () => Promise.all(players.map((move) => repeat(5, move)));
  await wave(bares)();
  const [base, ours] = await medians(15, [wave(bares), wave(games)]);
  const rate = (time) => Math.round((5 * CROWD * 1000) / time);
  return `${CROWD} games at once: ${rate(ours)} moves a second, ${Math.round((100 * base) / ours)}% of the bare ${rate(base)} (target 80%), with no error`;
}

async function noGuessBoards() {
  const table = {};
  for (const [height, width, mines, rounds] of [
    [16, 30, 99, 150],
    [16, 30, 170, 60],
    [100, 100, 2000, 40],
  ]) {
    const create = (noGuess) => () =>
      rig.post("/games", { height, width, mines, noGuess, moves: [open(height >> 1, width >> 1)] });
    const times = [[], []];
    await medians(10, [create(false), create(true)]);
    for (let round = 0; round < 2 * rounds; round++)
      times[round % 2].push(await timed(create(round % 2 === 1)));
    const [ordinary, noGuess] = times.map(
      (each) => each.reduce((sum, time) => sum + time) / rounds,
    );
    table[`${width}×${height}, ${mines} mines`] = {
      "no-guess ms": noGuess.toFixed(2),
      "ordinary ms": ordinary.toFixed(2),
      difference: (noGuess - ordinary).toFixed(2),
    };
  }
  return table;
}

try {
  await singleMoves();
  await longGames();
  console.log("Medians over HTTP; unless a row says otherwise, against the warm bare write");
  console.table(rows);
  console.log(await crowd());
  console.log("\nCreation with the first open, through the API; means");
  console.table(await noGuessBoards());
} finally {
  await rig.stop();
}
