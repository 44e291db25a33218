import { InvalidArgumentError } from "commander";
import { webAddress } from "../options";

export interface Link {
  origin: string;
  id: string;
  /** A link to watch has none. */
  key: string | undefined;
}

const PAGES = {
  g: "a game: use `edgesweeper play`",
  d: "a duel: use `edgesweeper duel`",
  r: "a race: enter it in a browser",
};

function parseLink(text: string, page: keyof typeof PAGES): Link {
  const url = webAddress(text);
  const [, found, id] = /^\/([gdr])\/([\w-]+)\/?$/.exec(url.pathname) ?? [];
  if (!found || !id || !/^(#[\w-]+)?$/.test(url.hash)) {
    throw new InvalidArgumentError(`A link looks like https://HOST/${page}/ID#KEY.`);
  }
  if (found !== page) {
    throw new InvalidArgumentError(`That is a link to ${PAGES[found as keyof typeof PAGES]}.`);
  }
  return { origin: url.origin, id, key: url.hash.slice(1) || undefined };
}

export const gameLink = (text: string): Link => parseLink(text, "g");

export const duelLink = (text: string): Link => parseLink(text, "d");

export type PlayLink = Link & { key: string };

export function playLink(text: string): PlayLink {
  const { key, ...link } = parseLink(text, "g");
  if (key) return { ...link, key };
  throw new InvalidArgumentError(
    "That link is only for watching. Share on the game's page gives one to play, which ends in #KEY.",
  );
}
