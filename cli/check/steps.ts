// Each step answers with what it saw, or throws a Finding.
import type { Address } from "../../core/client/client";
import type { GameMessage } from "../../core/contract/live";
import type { Game, Move } from "../../core/contract/types";
import { analyze } from "../../library/analyze";
import { openLive } from "../../library/live";
import { isLoopback } from "../api/reach";
import { messageOf } from "../failure";
import { Finding, PATIENCE_MS, READ_THE_LOG, type Trial } from "./trial";

const NAME = "edgesweeper check";
/** Its first cell opens alone, and the other two safe ones win. */
const COURSE = { layout: [".*.*."], start: { row: 0, column: 0 } };
const WIN = [2, 4].map((column): Move => ({ action: "open", row: 0, column }));
const FIRST: Move = { action: "open", ...COURSE.start };

function expectWon({ status }: Game): void {
  if (status !== "won")
    throw new Finding(`The game is ${status}, and should be won.`, READ_THE_LOG);
}

const safeCellsOf = (game: Game): Move[] =>
  analyze(game).probabilities.flatMap((risks, row) =>
    risks.flatMap((risk, column) => (risk === 0 ? { action: "open", row, column } : [])),
  );

async function winByLogic(trial: Trial, at: Address): Promise<void> {
  let game = await trial.ask((client) => client.readGame(at));
  for (let version = -1; game.status === "playing" && game.version > version;) {
    version = game.version;
    const moves = safeCellsOf(game);
    if (moves.length === 0) throw new Finding("A no-guess board needs a guess.", READ_THE_LOG);
    game = await trial.ask((client) => client.playMoves(at, moves));
  }
  expectWon(game);
}

export async function health(trial: Trial): Promise<string> {
  const { version, build = "unknown" } = await trial.health();
  if (version) return `version ${version}, build ${build}`;
  throw new Finding(
    "/api/health names no version.",
    "That answer is not Edgesweeper's. Check the address.",
  );
}

async function site({ server: { origin, headers } }: Trial): Promise<string> {
  const advice = "Build and deploy again, and let a proxy pass on every path.";
  async function fetched(path: string): Promise<string> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(origin + path, { headers, signal, redirect: "manual" });
    if (response.ok) return response.text();
    throw new Finding(`${path} answers HTTP ${response.status}.`, advice);
  }
  const script = /<script type="module"[^>]* src="(\/[^"]+)"/.exec(await fetched("/g/check"))?.[1];
  if (!script) throw new Finding("A game's page is not Edgesweeper's.", advice);
  await fetched(script);
  return "a game's page and its script";
}

async function game(trial: Trial): Promise<string> {
  const made = await trial.make("deleteGame", (client) =>
    client.createGame({ layout: COURSE.layout }),
  );
  expectWon(await trial.ask((client) => client.playMoves(made, [FIRST, ...WIN])));
  const links = new URL(made.url).origin;
  const own = trial.server.origin;
  // From the server's own machine, they rightly lead to its public address.
  if (
    links !== own &&
    !isLoopback(own) &&
    (isLoopback(links) || !links.startsWith(new URL(own).protocol))
  )
    throw new Finding(`Its links lead to ${links}.`, `Set PUBLIC_URL to ${own}.`);
  return `won, with links to ${links}`;
}

async function noGuess(trial: Trial): Promise<string> {
  const request = { level: "expert" as const, noGuess: true, moves: [FIRST] };
  await winByLogic(trial, await trial.make("deleteGame", (client) => client.createGame(request)));
  return "an Expert board, won by logic alone";
}

async function socket(trial: Trial): Promise<string> {
  const advice =
    "Let a proxy pass on Upgrade and Connection, as deploy/nginx.conf does. Until then, pages poll.";
  const { id, key } = await trial.make("deleteGame", (client) =>
    client.createGame({ layout: COURSE.layout }),
  );
  const live = await openLive<GameMessage>(trial.server, "games", id).catch((error) => {
    throw new Finding(`It did not open: ${messageOf(error)}`, advice);
  });
  const giveUp = setTimeout(live.close, PATIENCE_MS).unref();
  live.send({ type: "join", key });
  live.send({ type: "moves", ref: 1, moves: [FIRST, ...WIN] });
  for await (const message of live) {
    if (message.type === "problem") throw new Finding(message.problem.detail, READ_THE_LOG);
    if (message.type !== "change" || message.status !== "won") continue;
    clearTimeout(giveUp);
    return "a game won over it";
  }
  throw new Finding("It opened, but the moves got no answer.", advice);
}

async function race(trial: Trial): Promise<string> {
  const made = await trial.make("deleteRace", (client) => client.createRace(COURSE));
  const entry = await trial.ask((client) => client.enterRace(made, { name: NAME }));
  expectWon(await trial.ask((client) => client.playMoves(entry, WIN)));
  await trial.until(
    (client) => client.readRace(made),
    ({ standings }) => standings[0]?.rank === 1,
    "The win never reached the standings.",
  );
  return "entered, won and ranked";
}

async function party(trial: Trial): Promise<string> {
  const made = await trial.make("deleteParty", (client) =>
    client.createParty({ level: "beginner", rounds: 1 }),
  );
  const { key } = await trial.ask((client) => client.joinParty(made, NAME));
  await trial.ask((client) => client.startRound(made));
  const { gameId } = await trial.until(
    (client) => client.readParty({ id: made.id, key }),
    (read) => read.gameId !== null,
    "The round never began.",
  );
  await winByLogic(trial, { id: gameId!, key });
  await trial.until(
    (client) => client.readParty(made),
    ({ status }) => status === "over",
    "The round never ended.",
  );
  return "a round played to its end";
}

export const STEPS = { site, game, "no-guess": noGuess, socket, race, party };
