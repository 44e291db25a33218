import type * as z from "zod";
import type { ProblemCode } from "../../core/contract/codes";
import type { Result } from "../../core/contract/result";
import type { Env } from "../rooms/env";
import type { Caller, Noun } from "../rooms/shared/room";
import type { Allowance } from "./allowance";
import type { Mint } from "./mint";

/** A request that has been read and validated. */
export interface Call<Body, Query> {
  env: Env;
  request: Request;
  caller: Caller;
  id: string;
  /** The other parts of the path, by name. */
  parts: Record<string, string>;
  body: Body;
  query: Query;
  mint: Mint;
}

/** One route: the app serves it and the OpenAPI document describes it, both from this. */
export interface Operation<Body = unknown, Query = unknown, Answer = unknown> {
  name: string;
  method: "get" | "post" | "delete";
  /** Below /api; `:id` is the id of a room of this noun. */
  path: string;
  noun?: Noun;
  /** What each other `:name` in the path is, with an example. */
  parts?: Record<string, { description: string; example: string }>;
  summary: string;
  description?: string;
  /** The rate limit that a request counts against. */
  allowance?: Allowance;
  key?: "required" | "optional";
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query>;
  /** Whatever answers 201 takes an Idempotency-Key. */
  status?: 101 | 201 | 204;
  answer?: z.ZodType<Answer>;
  /** Those that depend on a room's state; the rest follow from the fields above. */
  problems?: ProblemCode[];
  handle(call: Call<Body, Query>): Promise<Result<NoInfer<Answer>> | Response>;
  /**
   * For a body that can hold a batch of moves. A large one comes here in place of `handle`, as
   * bytes for a room to validate, since that takes more CPU time than a Worker has.
   */
  handleLargeBatch?(call: Call<ArrayBuffer, Query>): Promise<Result<NoInfer<Answer>>>;
  /** Where a created thing is, below /api. */
  locationOf?(answer: NoInfer<Answer>): string;
  /** The answer for those who prefer text/plain. */
  textOf?(answer: NoInfer<Answer>): string;
}

export const operation = <Body, Query, Answer>(
  described: Operation<Body, Query, Answer>,
): Operation => described;
