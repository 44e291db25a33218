import { unescape } from "node:querystring";
import { quoted } from "../core/contract/quoted";
import { invalid, ok, type Result } from "../core/contract/result";
import { version } from "../package.json";

/** Where a server is, and what every request and socket to it carries. */
export interface Server {
  readonly origin: string;
  readonly headers: Record<string, string>;
}

/** For a message that repeats an address. */
export const withoutPassword = (text: string): string =>
  text.replace(/([^\s/:'"]+):(?!\/\/)\S*@/g, "$1:…@");

/** A name and a password in the address are for a proxy in front. */
export function readServer(text: string): Result<Server> {
  const shown = quoted(withoutPassword(text));
  const hint = text.includes("@") ? " In a password, write / as %2F, ? as %3F and # as %23." : "";
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    return invalid(`server must be an address such as http://127.0.0.1:8787, not ${shown}.${hint}`);
  }
  const { origin, pathname, search, hash, username, password } = new URL(text);
  if (pathname !== "/" || search || hash) {
    return invalid(
      `server must have no path, since Edgesweeper runs at the root of a host.${hint}`,
    );
  }
  const login = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString("base64");
  const headers = {
    "user-agent": `edgesweeper/${version}`,
    ...((username || password) && { authorization: `Basic ${login}` }),
  };
  return ok({ origin, headers });
}
