// A browser in Node: storage that tabs share, a clock that can be set, and a line that can be cut.
import "fake-indexeddb/auto";
import { signal } from "@preact/signals";
import { IDBFactory } from "fake-indexeddb";
import { WebSocket } from "ws";
import { overHttp } from "../../core/client/http";
import { Device } from "../../site/sync/device";

function memoryStorage() {
  const items = new Map();
  return {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, text) => void items.set(name, text),
    removeItem: (name) => void items.delete(name),
    names: () => [...items.keys()],
  };
}

export class FakeBrowser {
  indexedDB = new IDBFactory();
  localStorage = memoryStorage();
  /** How far the date has been set, and how far real time has been skipped. */
  setMs = 0;
  skippedMs = 0;
  blocksSockets = false;
  cookie = "";
  /** Carries each request to the API, and may lose it or its answer. */
  line = (send) => send();
  /** Each request, as "POST games/ID/report". */
  requests = [];
  #origin;
  #isCut;
  #channels = new Set();
  #sockets = new Set();
  #tabs = new Set();

  /** Without a server's address it is offline. */
  constructor(origin = "") {
    this.#origin = origin;
    this.#isCut = !origin;
  }

  /** `crash` ends it with no word to anybody. */
  openTab() {
    const tab = { isOpen: true, events: new EventTarget() };
    const mayConnect = () => tab.isOpen && !this.#isCut;
    this.#tabs.add(tab);
    const device = new Device({
      origin: this.#origin,
      clock: {
        wall: () => Date.now() + this.skippedMs + this.setMs,
        steady: () => performance.now() + this.skippedMs,
      },
      send: overHttp({
        origin: this.#origin,
        request: (url, init) => {
          this.requests.push(`${init.method} ${url.split("/api/")[1]}`);
          return mayConnect()
            ? this.line(() => fetch(url, init))
            : Promise.reject(new Error("offline"));
        },
      }),
      request: (path, init) => this.#requestWithCookie(path, init, mayConnect()),
      openSocket: (path) => this.#openSocket(path, mayConnect() && !this.blocksSockets),
      openChannel: (name) => this.#openChannel(name, tab),
      indexedDB: () => this.indexedDB,
      localStorage: () => this.localStorage,
      events: tab.events,
      isHidden: () => !tab.isOpen,
      playerName: signal(""),
    });
    return Object.assign(device, { crash: () => void (tab.isOpen = false) });
  }

  /** A tab that has read its storage. */
  async load() {
    const tab = this.openTab();
    await tab.ready;
    return tab;
  }

  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.terminate();
  }

  mend() {
    this.#isCut = false;
    for (const { events } of this.#tabs) events.dispatchEvent(new Event("online"));
  }

  /** As Safari does after a week away. */
  wipeAllButCookies() {
    for (const tab of this.#tabs) tab.isOpen = false;
    this.indexedDB = new IDBFactory();
    this.localStorage = memoryStorage();
  }

  async #requestWithCookie(path, init, mayConnect) {
    if (!mayConnect) throw new Error("offline");
    const headers = { ...init.headers, Cookie: this.cookie };
    const response = await fetch(this.#origin + path, { ...init, headers });
    this.cookie = response.headers.get("Set-Cookie")?.split(";")[0] ?? this.cookie;
    return response;
  }

  #openSocket(path, isLetThrough) {
    if (!isLetThrough) {
      const refused = { OPEN: 1, readyState: 3, close() {}, onclose: null };
      setTimeout(() => refused.onclose?.({ code: 1006 }));
      return refused;
    }
    const socket = new WebSocket(`${this.#origin.replace("http", "ws")}/api/${path}`);
    this.#sockets.add(socket.on("error", () => {}));
    return socket;
  }

  #openChannel(name, tab) {
    const channel = Object.assign(new EventTarget(), {
      name,
      tab,
      close: () => this.#channels.delete(channel),
      postMessage: (message) => {
        const data = structuredClone(message);
        const hears = (other) => other !== channel && other.name === name && other.tab.isOpen;
        for (const other of [...this.#channels].filter(hears))
          setTimeout(() => other.dispatchEvent(new MessageEvent("message", { data })));
      },
    });
    this.#channels.add(channel);
    return channel;
  }
}
