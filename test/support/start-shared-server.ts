import { startServer } from "./server";

/** Vitest's global set-up: it runs the server of shared-server.ts. */
export async function setup(project) {
  const server = await startServer();
  project.provide("serverUrl", server.url);
  return server.stop;
}
