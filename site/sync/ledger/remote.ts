// The calls to a ledger's room. One that is refused throws, which ends the exchange that it is part of.
import { type Call, isTurnedAway } from "../../../core/client/answer";
import {
  COOKIE_HEADER,
  COOKIE_PATH,
  type Exchange,
  type Exchanged,
  type PackedGame,
  type Pairing,
  type Parting,
} from "../../../core/contract/ledger";
import { problemOf } from "../../../core/contract/result";
import type { Problem } from "../../../core/contract/types";
import type { Pass } from "../../store/link";
import type { Device } from "../device";

export class Refusal extends Error {
  readonly problem: Problem;
  readonly parting: Parting | undefined;

  constructor(problem: Problem, parting?: Parting) {
    super(problem.detail);
    this.problem = problem;
    this.parting = parting;
  }
}

export const unavailable = (detail: string) =>
  new Refusal(problemOf({ code: "unavailable", detail }));

async function ask<Value>({ network }: Device, call: Call): Promise<Value> {
  const answer = await network.send<Value & { parting?: Parting }>(call);
  if (!answer.ok) throw new Refusal(answer.refusal);
  const { parting } = answer.value;
  if (parting) throw new Refusal(problemOf({ code: "wrong_key", detail: parting }), parting);
  return answer.value;
}

const NOTHING: Exchange = { after: 0, from: 0, facts: [], games: [], drop: [] };

export function ledgerAt(device: Device, { id, key }: Pass) {
  const at = <Value>(path: string, more: Partial<Call>) =>
    ask<Value>(device, { path: `ledgers/${id}${path}`, key, ...more });
  return {
    open: (label: string) => at("", { body: { label } }),
    remove: () => at("", { method: "DELETE" }),
    exchange: (exchange: Partial<Exchange>, keepalive?: true) =>
      at<Exchanged>("/facts", { body: { ...NOTHING, ...exchange }, keepalive }),
    game: (gameId: string) => at<PackedGame>(`/games/${gameId}`, {}),
    cutOff: (number: number) => at(`/devices/${number}`, { method: "DELETE" }),
    offerCode: () => at<{ code: string }>("/codes", { body: {} }),
    /** Without a verdict it only looks. */
    judge: (code: string, allows?: boolean) => at<Pairing>("/claim", { body: { code, allows } }),
  };
}

export type Remote = ReturnType<typeof ledgerAt>;

export const claimCode = (device: Device, code: string, key: string, label: string) =>
  ask<Pairing>(device, { path: "codes", key, body: { code, label } });

async function askCookie({ platform, network }: Device, method: string, offered?: Pass) {
  const headers = { [COOKIE_HEADER]: offered ? `${offered.id}.${offered.key}` : "none" };
  const response = await platform.request(COOKIE_PATH, { method, headers });
  const { status } = response;
  const isOurs = response.headers.get("Content-Type")?.includes("json");
  if (!isOurs && isTurnedAway({ from: "other", status })) {
    const refusal = { ...unavailable(`HTTP ${status}`).problem, from: "other" as const, status };
    network.noteFault(refusal);
    throw new Refusal(refusal);
  }
  const answer = (await response.json()) as { pass?: string | null };
  if (answer.pass === undefined) throw unavailable("The cookie's route did not answer.");
  const [id, key] = answer.pass?.split(".") ?? [];
  return id && key ? { id, key } : undefined;
}

/** Answers with the cookie's pass, which is the offered one only if there was none. */
export const renewCookie = (device: Device, offered?: Pass) => askCookie(device, "POST", offered);
export const clearCookie = (device: Device) => askCookie(device, "DELETE");
