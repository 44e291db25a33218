// The yardstick: a Hono route that writes one row to a Durable Object, beside the built product.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import product, { GameRoom, PartyRoom } from "product";

export * from "product";

export class BareRoom extends DurableObject {
  #ready = false;

  write(text) {
    const { sql } = this.ctx.storage;
    if (!this.#ready)
      sql.exec("CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, text TEXT)");
    this.#ready = true;
    sql.exec("INSERT INTO rows (text) VALUES (?)", text);
    return { ok: true };
  }
}

const bare = new Hono().post("/api/bare/write/:id", async (context) => {
  const text = JSON.stringify(await context.req.json());
  return context.json(await context.env.BARE.getByName(context.req.param("id")).write(text));
});

bare.post("/api/bare/usage", async ({ env, req }) => {
  const { id, of = "GAMES" } = await req.json();
  return Response.json(await env[of].getByName(id).usage());
});

export default {
  fetch: (request, ...rest) =>
    (request.url.includes("/api/bare/") ? bare : product).fetch(request, ...rest),
};

/** By room, so that what was counted outlasts a room's hibernation. */
const meters = new Map();

/** A room that counts what Cloudflare would bill for its storage. */
const metered = (Room) =>
  class extends Room {
    #exec;

    constructor(object, env) {
      super(object, env);
      const { storage, id } = object;
      if (!meters.has(`${id}`)) meters.set(`${id}`, { calls: 0, written: 0, read: 0 });
      const meter = (this.meter = meters.get(`${id}`));
      const setAlarm = storage.setAlarm.bind(storage);
      this.#exec = storage.sql.exec.bind(storage.sql);
      storage.sql.exec = (...query) => {
        const cursor = this.#exec(...query);
        const rows = cursor.toArray();
        meter.written += cursor.rowsWritten;
        meter.read += cursor.rowsRead;
        return { toArray: () => rows };
      };
      storage.setAlarm = (time) => {
        meter.written++;
        return setAlarm(time);
      };
    }

    usage() {
      const { rows } = this.#exec("SELECT count(*) AS rows FROM journal").one();
      return { ...this.meter, rows, bytes: this.ctx.storage.sql.databaseSize };
    }
  };

export class MeteredRoom extends metered(GameRoom) {
  playRound(order) {
    this.meter.calls++;
    return super.playRound(order);
  }
}

export class MeteredParty extends metered(PartyRoom) {
  report(...told) {
    this.meter.calls++;
    return super.report(...told);
  }
}
