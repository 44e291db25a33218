import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const LIBRARIES = ["/usr/lib", "/usr/libexec"];

/** @param {string[]} commands @param {NodeJS.ProcessEnv} env */
const onPath = (commands, env) =>
  (env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => commands.map((command) => join(folder, command)))
    .find((path) => existsSync(path));

/** @param {NodeJS.ProcessEnv} env */
function findFirefox(env) {
  if (!env.FIREFOX_PATH) {
    const onMac = "/Applications/Firefox.app/Contents/MacOS/firefox";
    return onPath(["firefox-esr", "firefox"], env) ?? (existsSync(onMac) ? onMac : undefined);
  }
  if (existsSync(env.FIREFOX_PATH)) return env.FIREFOX_PATH;
  throw new Error(`FIREFOX_PATH is ${env.FIREFOX_PATH}, where there is no file.`);
}

/** WebKitGTK's own small browser, if all that drives it is there too. @param {NodeJS.ProcessEnv} env */
function findWebKit(env) {
  const tools = ["WebKitWebDriver", "xvfb-run", "xauth", "dbus-run-session"];
  if (!tools.every((tool) => onPath([tool], env))) return undefined;
  return LIBRARIES.filter((library) => existsSync(library))
    .flatMap((library) => ["", ...readdirSync(library)].map((folder) => join(library, folder)))
    .map((folder) => join(folder, "webkit2gtk-4.1/MiniBrowser"))
    .find((path) => existsSync(path));
}

/** The browsers of the short pass through every page, where they are installed. */
export const findOtherBrowsers = (env = process.env) => ({
  firefox: findFirefox(env),
  webkit: findWebKit(env),
});
