import { readAdminKey } from "../../core/contract/hosting";
import type { Env } from "../rooms/env";
import { warnOnce } from "../rooms/shared/faults";
import { hashOf } from "../rooms/shared/tokens";

const digestOf = (key: string) => new TextEncoder().encode(hashOf(key));

/** Hashes are compared, so that the time tells nothing of the key, not even its length. */
export function isAdminKey({ ADMIN_KEY }: Env, key: string | null): boolean {
  const admin = readAdminKey(ADMIN_KEY);
  if (!admin.ok) warnOnce(`${admin.refusal.detail} Nobody is an admin.`);
  if (!admin.ok || admin.value === null || key === null) return false;
  return crypto.subtle.timingSafeEqual(digestOf(key), digestOf(admin.value));
}
