import { settings } from "../store/settings";
import { type Catalogue, partNeeded, show } from "./catalogue";
import { bestLanguage, type Catalogues, type Part, pathOf } from "./languages";

declare const CATALOGUES: Catalogues;
export const catalogues = CATALOGUES;

let partShown: Part | undefined;

export const chosenLanguage = (): string =>
  bestLanguage(catalogues, [settings.value.language, ...navigator.languages]);

const wantedPath = () => pathOf(catalogues, chosenLanguage(), partNeeded());

/** Fetches the chosen language, and shows it. */
export async function loadMessages(): Promise<void> {
  const path = wantedPath();
  const catalogue: Catalogue = await (await fetch(path)).json();
  if (path !== wantedPath()) return loadMessages();
  partShown = partNeeded();
  show(catalogue, navigator.languages);
}

let completing: Promise<void> | undefined;

/** Fetches the sections that code which has just loaded may need. */
export async function completeMessages(): Promise<void> {
  if (partShown !== partNeeded())
    await (completing ??= loadMessages().finally(() => (completing = undefined)));
}

const RETRY_MS = 2000;

/** A page waits for this before it does anything that may have something to say. */
export const messagesReady = (): Promise<void> =>
  completeMessages().catch(() =>
    new Promise((resolve) => setTimeout(resolve, RETRY_MS)).then(messagesReady),
  );

// By then every module of the page has named its sections, and the page is reading its storage.
queueMicrotask(() => completeMessages().catch(() => {}));
