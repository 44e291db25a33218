import { ownUrl } from "../serve/addresses";
import { Api } from "./client";

/** Works with the server at `origin`, or else with one that lasts as long as the work. */
export async function withApi<Outcome>(
  origin: string | undefined,
  work: (api: Api) => Promise<Outcome>,
): Promise<Outcome> {
  if (origin) return work(new Api(origin));
  const host = "127.0.0.1";
  const { launch } = await import("../serve/launch");
  const server = await launch({ host, port: 0, log: () => {} });
  try {
    return await work(new Api(ownUrl(host, server.port), true));
  } finally {
    await server.stop();
  }
}
