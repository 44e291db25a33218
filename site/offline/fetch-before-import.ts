// Stands in for Vite's preload helper. A browser remembers a module that failed to load until the
// page is reloaded, but forgets a failed fetch. So nothing is imported until all of it has arrived.
import { completeMessages } from "../text/load";

const arrived = new Set<string>();

function addStylesheet(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener(
      "error",
      () => (link.remove(), reject(new Error(`${href} did not load.`))),
    );
    document.head.append(link);
  });
}

async function fetchWhole(path: string): Promise<void> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} did not load.`);
  await response.arrayBuffer();
}

async function bring(file: string): Promise<void> {
  const path = `/${file}`;
  if (arrived.has(path) || document.querySelector(`[src="${path}"], [href="${path}"]`)) return;
  await (path.endsWith(".css") ? addStylesheet : fetchWhole)(path);
  arrived.add(path);
}

export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
): Promise<Module> {
  await Promise.all(files.map(bring));
  const module = await load();
  await completeMessages();
  return module;
}
