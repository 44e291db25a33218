import { Ajv2020 } from "ajv/dist/2020";
import { expect, test } from "vitest";
import { PROBLEMS } from "../../core/contract/codes";
import { flag, open } from "../support/moves";
import { server } from "../support/shared-server";
import { clientOf } from "./http";

const client = clientOf(server);
const document = (await client.get("/openapi.json")).body;

/** Scripts get open schemas. The test closes them, so that a field which is not described fails. */
const closed = JSON.parse(JSON.stringify(document.components), (_name, value) =>
  value?.type === "object" && value.properties ? { additionalProperties: false, ...value } : value,
);
closed.schemas.OpenApiDocument = document.components.schemas.OpenApiDocument;
const ajv = new Ajv2020({ strict: false }).addSchema({ components: closed }, "api");
const faultsIn = (value, { $ref }) => (ajv.validate(`api${$ref}`, value) ? null : ajv.errorsText());

const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    path,
    method: method.toUpperCase(),
    ...operation,
  })),
);

test("it is OpenAPI 3.1 with valid schemas, and an example of every problem", () => {
  expect(document.openapi).toBe("3.1.0");
  for (const schema of Object.values(document.components.schemas))
    expect(ajv.validateSchema(schema)).toBe(true);
  expect(Object.keys(document.components.examples)).toEqual(Object.keys(PROBLEMS));
});

test("request schemas are closed and name what they need, and answers are open", () => {
  const { Move, Game, Pause, NewDuel, NewGame, DuelAction } = document.components.schemas;
  expect([
    Move.additionalProperties,
    Game.additionalProperties,
    Game.properties.status.enum,
  ]).toEqual([false, undefined, undefined]);
  expect([Move, Pause, NewDuel, DuelAction, NewGame].map(({ required }) => required)).toEqual([
    ["row", "column"],
    ["paused"],
    ["fighters"],
    ["action"],
    undefined,
  ]);
});

test.each(operations)(
  "the examples of $operationId fit their schemas",
  ({ requestBody, responses }) => {
    const [success] = Object.values(responses);
    const media = [requestBody, success].flatMap(
      (part) => part?.content?.["application/json"] ?? [],
    );
    expect(media.map(({ example, schema }) => faultsIn(example, schema)).filter(Boolean)).toEqual(
      [],
    );
  },
);

test("every route's real answers are as described", async () => {
  const tried = new Set();
  async function use(name, { id = "", key = undefined } = {}, body?) {
    const { method, path, responses } = operations.find(({ operationId }) => operationId === name);
    const answer = await client.call(
      method,
      path
        .replace("/api", "")
        .replace("{id}", id)
        .replace(/{entry}|{member}/, "1"),
      body,
      key,
    );
    const described = responses[answer.status];
    expect(described, `${name} ${answer.status}`).toBeDefined();
    if (answer.body)
      expect(
        faultsIn(answer.body, described.content[answer.headers.get("Content-Type")].schema),
        name,
      ).toBeNull();
    if (answer.status >= 400) expect(described.description).toContain(answer.body.code);
    if (answer.status < 300 || name.endsWith("Live")) tried.add(name);
    return answer.body;
  }

  const game = await use("createGame", {}, { layout: [".*.*."], moves: [open(0, 0)] });
  for (const move of [flag(0, 4), open(9, 9), open(0, 1), open(0, 2)]) {
    for (const name of [
      "readGame",
      "listMoves",
      "listClicks",
      "readLayout",
      "reviewGame",
      "askForHint",
      "gameLive",
    ])
      await use(name, game);
    await use("pauseGame", game, { paused: true });
    await use("playMoves", game, move);
  }
  await use("rematchGame", game);
  for (const board of [["1CC"], ["1C"], ["2C"]])
    await use("analysePosition", {}, { mines: 1, board });

  const race = await use("createRace", {}, { fromGame: game.id });
  const entry = await use("enterRace", race, { name: "Runner" });
  for (const name of ["readRace", "raceLive"]) await use(name, race);
  for (const target of [entry, { id: game.id }, { ...game, key: "wrong" }, game, game])
    await use("deleteGame", target);
  await use("readGame", { id: entry.id });
  await use("resignEntry", entry);
  for (const target of [{ id: race.id }, race]) await use("closeRace", target);

  const party = await use("createParty", {}, { mode: "coop" });
  const guest = { id: party.id, key: (await use("joinParty", party, { name: "Guest" })).key };
  for (const name of ["planParty", "startRound", "startRound", "readParty", "endRound"])
    for (const target of [{ ...party, key: "wrong" }, party, guest]) await use(name, target);
  await use("partyLive", party);
  await use("removePlayer", party, { player: 1 });

  const group = await use("createGroup", {}, { name: "Family" });
  await use("joinGroup", { id: group.id, key: group.invite }, { name: "Guest" });
  for (const target of [{ id: group.id }, group]) await use("readGroup", target);

  const { id, keys } = await use(
    "createDuel",
    {},
    { fighters: [{ computer: true }, {}], minefield: true },
  );
  const duel = { id, key: keys[1] };
  await use("nameFighter", duel, { name: "Mage" });
  for (const action of ["powerStrike", "attack", "resign", "attack"]) {
    for (const name of ["readDuel", "rematchDuel", "duelLive"]) await use(name, duel);
    await use("actInDuel", duel, { action });
  }
  for (const [name, made] of Object.entries({
    deleteEntry: race,
    deleteRace: race,
    deleteParty: party,
    removeMember: group,
    deleteGroup: group,
    deleteDuel: duel,
  }))
    for (const target of [{ id: made.id }, { ...made, key: "wrong" }, made, made])
      await use(name, target);
  await use("describeApi");
  await use("checkHealth");
  expect([...tried].toSorted()).toEqual(
    operations.map(({ operationId }) => operationId).toSorted(),
  );
});

test("the examples of a party run as printed, in order, with its id and the host's key", async () => {
  let [party, answer] = [{}, {}];
  for (const { tags, method, path, requestBody, responses, security } of operations) {
    const [status] = Object.keys(responses);
    if (tags[0] !== "Parties" || status === "101" || method === "DELETE") continue;
    const key = security.length === 2 ? party.key : undefined;
    const body = requestBody?.content["application/json"].example;
    answer = await client.call(method, path.slice(4).replace("{id}", party.id), body, key);
    expect(answer.status, path).toBe(Number(status));
    party = { ...answer.body, ...party };
  }
  expect(answer.body).toMatchObject({ status: "results", rounds: 5, players: [] });
});
