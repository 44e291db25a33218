import { isIP } from "node:net";
import { InvalidArgumentError } from "commander";
import { isSwitchedOff, readAdminKey, readKeepDays } from "../../core/contract/hosting";
import { quoted } from "../../core/contract/quoted";
import { Misuse } from "../failure";
import { webAddress } from "../options";

export function hostName(text: string): string {
  const host = text === "*" ? "0.0.0.0" : text.replace(/^\[(.*)\]$/, "$1");
  if (isIP(host) || /^[\w.-]+$/.test(host)) return host;
  throw new InvalidArgumentError("It must be an address or a host name; --port gives the port.");
}

export function publicOrigin(text: string): string {
  if (text.trim() === "") return "";
  const { href, origin } = webAddress(text);
  if (href === `${origin}/`) return origin;
  throw new InvalidArgumentError(`It must be an origin alone, such as ${origin}.`);
}

/** Commander would take any value of the variable for yes, even 0. */
export function switchedOn(variable: string): boolean {
  const setting = process.env[variable]?.trim() ?? "";
  if (setting === "" || isSwitchedOff(setting)) return false;
  if (/^(on|true|yes|1)$/i.test(setting)) return true;
  throw new Misuse(`${variable} must be 1 or 0, or on or off, not ${quoted(setting)}.`);
}

/** The Worker would keep everything, which is safe, but is not what was meant. */
export function checkKeepDays(): void {
  const days = readKeepDays(process.env.KEEP_DAYS ?? "");
  if (!days.ok) throw new Misuse(days.refusal.detail);
}

/** Only from the environment: an argument could be read by anyone who lists the processes. */
export function adminKey(): string | null {
  const key = readAdminKey(process.env.ADMIN_KEY);
  if (!key.ok) throw new Misuse(key.refusal.detail);
  return key.value;
}
