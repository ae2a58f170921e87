const MINUTE_MS = 60_000;

/** An instant as a `datetime-local` field holds it: on the device's wall clock, to the second. */
export function toLocalTime(instant: string | number): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 19);
}

/** With the offset of that day, which under summer time may not be today's. */
export function withOffset(localTime: string): string {
  const date = new Date(localTime);
  const minutesAhead = -date.getTimezoneOffset();
  const offset = new Date(Math.abs(minutesAhead) * MINUTE_MS).toISOString().slice(11, 16);
  return `${toLocalTime(date.getTime())}${minutesAhead < 0 ? '-' : '+'}${offset}`;
}
