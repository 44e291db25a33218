import { inject } from "vitest";

/** One real server for every test that need not configure, restart or count what is on it. */
export const server = {
  url: inject("serverUrl"),
  /** A GET, or with a body a POST. */
  async api(path, body?, key?) {
    const headers = key ? { authorization: `Bearer ${key}` } : {};
    const post = body && { method: "POST", body: JSON.stringify(body) };
    return (await fetch(`${server.url}/api${path}`, { headers, ...post })).json();
  },
};
