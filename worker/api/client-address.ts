const LOOPBACK = /^(::1$|127\.)/;
const IPV6_GROUPS = 8;

/** An IPv6 subscriber holds a whole /64, so its first four groups are what names one. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array.from({ length: IPV6_GROUPS - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Null for a client on this very machine. */
export function clientAddressOf(request: Request): string | null {
  const address = request.headers.get("CF-Connecting-IP")?.replace(/^::ffff:(?=.*\.)/i, "");
  if (!address || LOOPBACK.test(address)) return null;
  return address.includes(":") ? networkOf(address) : address;
}
