// Serves the site from a cache, a whole release at a time. The API is never cached.
export {};

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const RELEASE: string;
declare const FILES: string[];
/** The page for each kind of address with an id, such as `g` for /g/ID. */
declare const PAGES: Record<string, string>;

const CACHE = `release ${RELEASE}`;

/** All or nothing. A file whose name holds its hash is taken from an earlier release, if that has it. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    FILES.map(async (path) => {
      const isHashed = path.startsWith("/assets/");
      const kept = isHashed ? await caches.match(path) : undefined;
      const response = kept ?? (await fetch(path, { cache: isHashed ? "default" : "no-cache" }));
      const isPage = !path.includes(".");
      if (!response.ok || (isPage && !(await response.clone().text()).includes(RELEASE)))
        throw new Error(`${path} is not of this release.`);
      await cache.put(path, response);
    }),
  );
  await self.skipWaiting();
}

/** An open tab still loads its own release's dialogs, so that release stays until the tab is gone. */
async function dropUnusedReleases(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  // The keys are in order of age, and a later one may be a release that is being installed.
  const names = await caches.keys();
  const unused = names
    .slice(0, names.indexOf(CACHE))
    .filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

async function activate(): Promise<void> {
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage({ release: RELEASE });
}

async function respond(request: Request, path: string): Promise<Response> {
  const [, kind = ""] = /^\/(\w+)\/[^/]+\/?$/.exec(path) ?? [];
  const page = request.mode === "navigate" ? PAGES[kind] : undefined;
  const cached = path.startsWith("/assets/")
    ? await caches.match(path)
    : await caches.match(page ?? path, { cacheName: CACHE });
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || /^\/api(\/|$)/.test(pathname))
    return;
  if (request.mode === "navigate") event.waitUntil(dropUnusedReleases());
  event.respondWith(respond(request, pathname));
});
