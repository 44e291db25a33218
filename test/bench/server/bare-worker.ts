// The yardstick: a Hono route that writes one row to a Durable Object, beside the built product.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
import product, { GameRoom, GroupRoom, PartyRoom, RaceRoom } from "product";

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

bare.post("/api/bare/call", async ({ env, req }) => {
  const { of, id, method, given } = await req.json();
  return Response.json((await env[of].getByName(id)[method](...given)) ?? null);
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
      if (!meters.has(`${id}`)) meters.set(`${id}`, { calls: 0, messages: 0, written: 0, read: 0 });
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
      const put = storage.kv.put.bind(storage.kv);
      storage.kv.put = (...row) => {
        meter.written++;
        return put(...row);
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

/** It also counts what reaches the room. A call that a room makes to itself is none. */
function counting(Room) {
  const Metered = metered(Room);
  for (const name of Object.getOwnPropertyNames(Room.prototype)) {
    if (name === "constructor") continue;
    Metered.prototype[name] = function (...given) {
      if (!this.isInside) this.meter[name === "webSocketMessage" ? "messages" : "calls"]++;
      const wasInside = this.isInside;
      this.isInside = true;
      try {
        return Room.prototype[name].apply(this, given);
      } finally {
        this.isInside = wasInside;
      }
    };
  }
  return Metered;
}

export class MeteredRoom extends counting(GameRoom) {}
export class MeteredParty extends counting(PartyRoom) {}
export class MeteredRace extends counting(RaceRoom) {}

const someResult = () => ({
  mines: Math.floor(Math.random() ** 4 * 6),
  elapsedMs: Math.round(20_000 + Math.random() ** 2 * 200_000),
  ownClock: false,
});

/** A new instance has nothing in memory, like one that has just been woken. */
export class BenchRace extends metered(RaceRoom) {
  crowd(results) {
    for (let each = 0; each < results; each++) this.count(crypto.randomUUID(), someResult());
  }

  wake() {
    return new RaceRoom(this.ctx, this.env).readDaily().value.counts;
  }
}

export class BenchGroup extends metered(GroupRoom) {
  /** All finish both boards on that day. For speed, only the last is taken through the room's methods. */
  playDay(day, key, members) {
    const { now } = Date;
    const newId = () => crypto.randomUUID().slice(-17);
    Date.now = () => Date.parse(day);
    try {
      for (const raceId of [`pocket-${day}`, `daily-${day}`]) {
        const others = Array.from({ length: members - 1 }, (_, index) => ({
          member: index + 1,
          gameId: newId(),
          finish: { ...someResult(), beatsUsual: index % 2 === 0 },
        }));
        this.ctx.storage.kv.put(`table/${raceId}`, others);
        const gameId = newId();
        this.listTry({ key }, raceId, gameId);
        this.finishTry(raceId, gameId, someResult());
      }
    } finally {
      Date.now = now;
    }
  }

  wake(key, day) {
    return new GroupRoom(this.ctx, this.env).read({ key, origin: "" }, day).value.id;
  }
}
