// The yardstick: a Hono route that writes one row to a Durable Object, beside the built product.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import product, { GameRoom } from "product";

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

bare.post("/api/bare/usage", async ({ env, req }) =>
  Response.json(await env.GAMES.getByName((await req.json()).id).usage()),
);

export default {
  fetch: (request, ...rest) =>
    (request.url.includes("/api/bare/") ? bare : product).fetch(request, ...rest),
};

/** A game's room that counts what Cloudflare would bill for its storage. */
export class MeteredRoom extends GameRoom {
  #cursors = [];
  #alarms = 0;

  constructor(object, env) {
    super(object, env);
    const { storage } = object;
    const [exec, setAlarm] = [storage.sql.exec.bind(storage.sql), storage.setAlarm.bind(storage)];
    storage.sql.exec = (...query) => this.#cursors[this.#cursors.push(exec(...query)) - 1];
    storage.setAlarm = (time) => {
      this.#alarms++;
      return setAlarm(time);
    };
  }

  usage() {
    const total = (measure) => this.#cursors.reduce((sum, cursor) => sum + cursor[measure], 0);
    return {
      written: total("rowsWritten") + this.#alarms,
      read: total("rowsRead"),
      bytes: this.ctx.storage.sql.databaseSize,
    };
  }
}
