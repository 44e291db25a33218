import { InvalidArgumentError } from "commander";
import { webAddress } from "../options";

const PAGES = {
  g: "a game: use `edgesweeper play`",
  d: "a duel: use `edgesweeper duel`",
  r: "a race: enter it in a browser, or with `edgesweeper bot`",
  p: "a party: join it in a browser, or with `edgesweeper bot`",
  group: "a group: open it in a browser",
};
type Page = keyof typeof PAGES;

export interface Link {
  origin: string;
  /** The origin, with the name and the password that the link had. */
  server: string;
  page: Page;
  id: string;
  /** A link to watch has none. */
  key: string | undefined;
}

function parseLink(text: string, ...pages: [Page, ...Page[]]): Link {
  const url = webAddress(text);
  const [, found, id] = /^\/([gdrp]|group)\/([\w-]+)\/?$/.exec(url.pathname) ?? [];
  if (!found || !id || !/^(#[\w-]+)?$/.test(url.hash)) {
    throw new InvalidArgumentError(`A link looks like https://HOST/${pages[0]}/ID#KEY.`);
  }
  const page = found as Page;
  if (!pages.includes(page)) throw new InvalidArgumentError(`That is a link to ${PAGES[page]}.`);
  return {
    origin: url.origin,
    server: new URL("/", url).href,
    page,
    id,
    key: url.hash.slice(1) || undefined,
  };
}

/** For an argument that is a file's path or a game's link. */
export const fileOrGameLink = (text: string): string | Link =>
  /^https?:\/\//i.test(text) ? parseLink(text, "g") : text;

export const anyLink = (text: string): Link => parseLink(text, "g", "d", "r", "p", "group");

export const duelLink = (text: string): Link => parseLink(text, "d");

export type PlayLink = Link & { key: string };

export function playLink(text: string): PlayLink {
  const { key, ...link } = parseLink(text, "g");
  if (key) return { ...link, key };
  throw new InvalidArgumentError(
    "That link is only for watching. Share on the game's page gives one to play, which ends in #KEY.",
  );
}

/** A race and a party let anybody in, but a game needs its key. */
export function joinLink(text: string): Link {
  const link = parseLink(text, "g", "r", "p");
  return link.page === "g" ? playLink(text) : link;
}
