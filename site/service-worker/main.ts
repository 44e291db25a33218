// Serves the site from a cache, a whole release at a time. The API is never cached.
import { bestLanguage, type Catalogues, PARTS, pathOf } from "../text/languages";
import { fileAt, redirectFrom, type Site } from "./addresses";

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const RELEASE: string;
declare const SITE: Site;
declare const CATALOGUES: Catalogues;

const CACHE = `release ${RELEASE}`;
/** The page names it. A page of release 2 did not. */
const LANGUAGE = bestLanguage(CATALOGUES, [
  ...new URLSearchParams(location.search).getAll("language"),
  ...navigator.languages,
]);

/** All or nothing. A file whose name holds its hash is taken from an earlier release, if that has it. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...SITE.files, ...PARTS.map((part) => pathOf(CATALOGUES, LANGUAGE, part))].map(
      async (path) => {
        const isHashed = path.startsWith("/assets/");
        const kept = isHashed ? await caches.match(path) : undefined;
        const response = kept ?? (await fetch(path, { cache: isHashed ? "default" : "no-cache" }));
        const isPage = !path.includes(".");
        if (!response.ok || (isPage && !(await response.clone().text()).includes(RELEASE)))
          throw new Error(`${path} is not of this release.`);
        await cache.put(path, response);
      },
    ),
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

/** Offline, the language that is kept is better than an empty page. */
async function standInFor(path: string): Promise<Response> {
  const kept = path.endsWith(".json") && (await caches.match(pathOf(CATALOGUES, LANGUAGE, "all")));
  return kept || Response.error();
}

async function respond(request: Request, url: URL): Promise<Response> {
  const path = url.pathname;
  const target = redirectFrom(SITE, path);
  if (target) return Response.redirect(Object.assign(url, { pathname: target }), 307);
  const cached = path.startsWith("/assets/")
    ? await caches.match(path)
    : await caches.match(fileAt(SITE, path) ?? path, { cacheName: CACHE });
  return cached ?? fetch(request).catch(() => standInFor(path));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const { origin, pathname } = url;
  if (request.method !== "GET" || origin !== location.origin || /^\/api(\/|$)/.test(pathname))
    return;
  if (request.mode === "navigate") event.waitUntil(dropUnusedReleases());
  event.respondWith(respond(request, url));
});
