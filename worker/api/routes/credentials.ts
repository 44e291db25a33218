/** The key goes in the fragment, which browsers never send, so that it stays out of logs. */
export const playUrlOf = (url: string, key: string): string => `${url}#${key}`;

export const withKey = <Thing extends { url: string }>(thing: Thing, key: string) => ({
  ...thing,
  key,
  playUrl: playUrlOf(thing.url, key),
});
