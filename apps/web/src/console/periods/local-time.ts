const MINUTE_MS = 60_000;

/** Formats an instant for a `datetime-local` input: in the device's time zone, to the second. */
export function toLocalTime(instant: string | number): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 19);
}

/** Appends the UTC offset in force on that date, which may differ from today's because of daylight saving time. */
export function withOffset(localTime: string): string {
  const date = new Date(localTime);
  const minutesAhead = -date.getTimezoneOffset();
  const offset = new Date(Math.abs(minutesAhead) * MINUTE_MS).toISOString().slice(11, 16);
  return `${toLocalTime(date.getTime())}${minutesAhead < 0 ? '-' : '+'}${offset}`;
}

/** Without a maximum, browsers accept six-digit years. */
export const MAX_LOCAL_TIME = '2099-12-31T00:00';
