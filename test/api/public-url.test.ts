import { expect, test } from "vitest";
import { created, setting } from "./client";
import { connect } from "./socket";

test.each(["https://mines.example/", "mines.example"])(
  "with PUBLIC_URL %j, links lead there, in answers and on sockets",
  async (given) => {
    setting("PUBLIC_URL", given);
    const { id, url } = await created("/races", {});
    const { race } = await (await connect(`/races/${id}`)).next();
    expect([url, race.url]).toEqual([`https://mines.example/r/${id}`, url]);
  },
);
