// oxlint-disable-next-line no-restricted-globals -- It writes a time that it is given, and reads no clock.
export const isoTime = (milliseconds: number): string => new Date(milliseconds).toISOString();
