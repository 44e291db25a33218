// The routes that keep a player's ledger. They are the site's own, and the API's description leaves them out.
import { CODE_LENGTH, CODE_LETTERS, type Exchange } from "../../../core/contract/ledger";
import { mapped, ok, type Result } from "../../../core/contract/result";
import * as requests from "../../../core/contract/schemas/ledger";
import { nothing } from "../../../core/contract/schemas/plain-requests";
import { ask } from "../../rooms/shared/ask";
import { secureRandom } from "../../rooms/shared/random";
import { hashOf, MISSING_KEY, WRONG_KEY } from "../../rooms/shared/tokens";
import { type Call, operation } from "../operation";

const OF_A_LEDGER = { noun: "ledger", key: "required" } as const;

const drawCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[secureRandom(CODE_LETTERS.length)]).join(
    "",
  );

/** A device that was cut off can neither offer a code nor allow one. */
const ofMember = (answer: Result<unknown>) => (answer.ok && answer.value ? WRONG_KEY : answer);

const admit = async ({ env, id, caller }: Call<unknown, unknown>) =>
  ofMember(await ask(env.LEDGERS, id, (room) => room.admit(caller)));

const exchange = ({ env, id, caller, body }: Call<ArrayBuffer | Exchange, unknown>) =>
  ask(env.LEDGERS, id, (room) => room.exchange(caller, body));

/** An empty answer is an object too. */
const orEmpty = (answer: Result<object | null>) => mapped(answer, (value) => value ?? {});

export const LEDGER_OPERATIONS = [
  operation({
    ...OF_A_LEDGER,
    name: "openLedger",
    method: "post",
    path: "/ledgers/:id",
    summary: "Make a ledger, unless it is there",
    allowance: "CREATIONS",
    body: requests.opening,
    handle: async ({ env, id, caller, body }) =>
      orEmpty(await ask(env.LEDGERS, id, (room) => room.open(caller, id, body.label))),
  }),
  operation({
    ...OF_A_LEDGER,
    name: "deleteLedger",
    method: "delete",
    path: "/ledgers/:id",
    summary: "Delete a ledger for all its devices",
    handle: async ({ env, id, caller }) =>
      orEmpty(await ask(env.LEDGERS, id, (room) => room.remove(caller))),
  }),
  operation({
    ...OF_A_LEDGER,
    name: "exchangeFacts",
    method: "post",
    path: "/ledgers/:id/facts",
    summary: "Take a device's new facts, and answer with those that it lacks",
    allowance: "MOVES",
    body: requests.exchange,
    handle: exchange,
    handleLargeBatch: exchange,
  }),
  operation({
    ...OF_A_LEDGER,
    name: "readLedgersGame",
    method: "get",
    path: "/ledgers/:id/games/:game",
    summary: "Read a game that a ledger keeps",
    handle: ({ env, id, caller, parts }) =>
      ask(env.LEDGERS, id, (room) => room.game(caller, parts.game ?? "")),
  }),
  operation({
    ...OF_A_LEDGER,
    name: "cutOffDevice",
    method: "delete",
    path: "/ledgers/:id/devices/:device",
    summary: "Revoke a device's key",
    handle: async ({ env, id, caller, parts }) =>
      orEmpty(await ask(env.LEDGERS, id, (room) => room.cutOff(caller, Number(parts.device)))),
  }),
  operation({
    ...OF_A_LEDGER,
    name: "offerCode",
    method: "post",
    path: "/ledgers/:id/codes",
    summary: "Make a code that links one device",
    allowance: "CREATIONS",
    body: nothing,
    async handle(call) {
      const code = drawCode();
      const admitted = await admit(call);
      if (!admitted.ok) return admitted;
      return mapped(await ask(call.env.CODES, code, (room) => room.offer(call.id)), () => ({
        code,
      }));
    },
  }),
  operation({
    ...OF_A_LEDGER,
    name: "judgeClaim",
    method: "post",
    path: "/ledgers/:id/claim",
    summary: "See which device has claimed a code, and allow or refuse it",
    allowance: "MOVES",
    body: requests.verdict,
    async handle(call) {
      const { env, id, caller, body } = call;
      const { code, allows } = body;
      const admitted = await admit(call);
      const read = admitted.ok ? await ask(env.CODES, code, (room) => room.read(id)) : admitted;
      if (!read.ok) return read;
      const { pairing, claim } = read.value;
      if (allows === false) return ask(env.CODES, code, (room) => room.settle(false));
      if (!allows || !claim) return ok(pairing);
      const linked = ofMember(
        await ask(env.LEDGERS, id, (room) => room.link(caller, claim.keyHash, claim.label)),
      );
      return linked.ok ? ask(env.CODES, code, (room) => room.settle(true)) : linked;
    },
  }),
  operation({
    name: "claimCode",
    method: "post",
    path: "/codes",
    summary: "Ask to be linked by a code, with the key that this device will use",
    key: "required",
    allowance: "CREATIONS",
    body: requests.claim,
    handle: async ({ env, caller: { key }, body }) =>
      key === null
        ? MISSING_KEY
        : ask(env.CODES, body.code, (room) => room.claim(hashOf(key), body.label)),
  }),
];
