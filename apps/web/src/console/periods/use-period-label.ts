import type { Period } from '@huojia/contracts';
import { useI18n } from 'vue-i18n';
import { formatTime } from '../../i18n/format-time';

/** Returns a function that puts a period into words, in the device's time zone. */
export function usePeriodLabel(): (period: Period) => string {
  const { t, locale } = useI18n();
  return ({ startTime, endTime }) => {
    const start = startTime && formatTime(startTime, locale.value, 'medium');
    const end = endTime && formatTime(endTime, locale.value, 'medium');
    if (start) return end ? t('periods.between', { start, end }) : t('periods.from', { start });
    return end ? t('periods.until', { end }) : t('periods.always');
  };
}
