import { useI18n } from 'vue-i18n';
import { formatTime } from '../../i18n/format-time';
import { currentTime } from './period-state';

/** Someone who types the present minute means "now", and needs no warning. */
const GRACE_MS = 120_000;

/** Takes the time in a `datetime-local` input, and the one that it had when the form opened. */
type TimeWarning = (localTime: string, original?: string) => string | undefined;

/** Returns functions that warn of a start or an end that the user has set in the past. */
export function usePeriodWarnings(): Record<'pastStart' | 'pastEnd', TimeWarning> {
  const { t, locale } = useI18n();
  const warnIfPast =
    (message: string, graceMs: number): TimeWarning =>
    (localTime, original) => {
      const time = Date.parse(localTime);
      if (localTime === original || !(time < currentTime() - graceMs)) return undefined;
      return t(message, { time: formatTime(new Date(time).toISOString(), locale.value) });
    };
  return { pastStart: warnIfPast('periods.pastStart', GRACE_MS), pastEnd: warnIfPast('periods.pastEnd', 0) };
}
