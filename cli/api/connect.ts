import { ownUrl } from "../serve/addresses";
import { Api } from "./client";

/** Works with the server at `address`, or else with one that lasts as long as the work. */
export async function withApi<Outcome>(
  address: string | undefined,
  work: (api: Api) => Promise<Outcome>,
): Promise<Outcome> {
  if (address) return work(new Api(address));
  const host = "127.0.0.1";
  const { launch } = await import("../serve/launch");
  const server = await launch({ host, port: 0, log: () => {} });
  try {
    return await work(new Api(ownUrl(host, server.port), true));
  } finally {
    await server.stop();
  }
}
