/** Formats a date and time in the device's time zone. */
export function formatTime(time: string, locale: string, timeStyle: 'short' | 'medium' = 'short'): string {
  return new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle });
}
