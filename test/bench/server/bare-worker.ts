// The yardstick: a Hono route that writes one row to a Durable Object, beside the built product.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import product from "product";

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

const bare = new Hono().post("/api/bare/:id", async (context) => {
  const text = JSON.stringify(await context.req.json());
  return context.json(await context.env.BARE.getByName(context.req.param("id")).write(text));
});

export default {
  fetch: (request, ...rest) =>
    (request.url.includes("/api/bare/") ? bare : product).fetch(request, ...rest),
};
