/** What a release serves, as the build found it. */
export interface Site {
  /** A page is named without `.html`. */
  files: readonly string[];
  /** The page for each kind of address with an id, such as `g` for /g/ID. */
  pages: Readonly<Record<string, string>>;
}

/** The file that is served at exactly this path. */
export function fileAt({ files, pages }: Site, path: string): string | undefined {
  if (files.includes(path)) return path;
  const [, kind = ""] = /^\/(\w+)\/[^/]+\/?$/.exec(path) ?? [];
  return Object.hasOwn(pages, kind) ? pages[kind] : undefined;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Where the server redirects another spelling of a path, such as /history/ or /index.html. */
export function redirectFrom(site: Site, path: string): string | undefined {
  if (fileAt(site, path)) return undefined;
  const tidy = decoded(path).replace(/\/+/g, "/");
  if (fileAt(site, tidy)) return tidy;
  const page = tidy.replace(/(\/index){0,2}(\b\.html|\/)?$/, "") || "/";
  return site.files.includes(page) && !page.includes(".") ? page : undefined;
}
