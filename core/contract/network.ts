const IPV6_GROUPS = 8;

/** What names one subscriber: an IPv4 address, or the /64 of an IPv6 one. */
export function networkOf(given: string): string {
  const address = given.replace(/^::ffff:(?=.*\.)/i, "");
  if (!address.includes(":")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array.from({ length: IPV6_GROUPS - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
