import { networkOf } from "../../core/contract/network";

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/i;

/** Null for a client on this very machine. */
export function clientAddressOf(request: Request): string | null {
  const address = request.headers.get("CF-Connecting-IP");
  return !address || LOOPBACK.test(address) ? null : networkOf(address);
}
