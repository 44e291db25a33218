import { effect } from "@preact/signals";
import { language } from "../text/catalogue";
import { whenIdle } from "./idle";

const CHECK_EVERY_MS = 60 * 60 * 1000;

const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
let newest = release;

/** Whether a newer release is installed, so that a reload would bring it, also offline. */
export const isOutdated = (): boolean => newest !== release;

async function register({ serviceWorker, locks }: Navigator): Promise<void> {
  // The service worker keeps a release's files for as long as a tab holds this.
  void locks
    .request(`release ${release}`, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});
  serviceWorker.addEventListener(
    "message",
    ({ data }: MessageEvent<{ release: string }>) => (newest = data.release),
  );
  serviceWorker.startMessages();
  await new Promise<void>((resolve) => whenIdle(resolve));
  // Another address installs it again, with that language's messages.
  effect(
    () => void serviceWorker.register(`/service-worker.js?language=${language()}`).catch(() => {}),
  );
  const registration = await serviceWorker.ready;
  setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);
}

/** A page from the cache meets no proxy, which so cannot ask for its password. The next page installs again. */
export async function reloadFromNetwork(): Promise<void> {
  if (navigator.serviceWorker?.controller) await (await navigator.serviceWorker.ready).unregister();
  location.reload();
}

/** Makes the site load with no network. Plain HTTP and blocked storage go without. */
export function installForOffline(): void {
  if (release && "serviceWorker" in navigator) register(navigator).catch(() => {});
}
