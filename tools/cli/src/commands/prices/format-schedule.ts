import type { PriceSchedule } from '@huojia/contracts';
import { printable } from '../../terminal/printable';
import { formatCount } from '../../terminal/progress-bar';

/** The Swedish locale writes dates as ISO 8601 does. The zone is shown, since the shop's may be another. */
const localTime = (time: string): string =>
  new Date(time).toLocaleString('sv-SE', { timeZoneName: 'shortOffset' });

export function formatSchedule({ id, name, state, itemCount, startTime, endTime }: PriceSchedule): string {
  const period = [startTime && `from ${localTime(startTime)}`, endTime && `until ${localTime(endTime)}`];
  const skus = `${formatCount(itemCount)} ${itemCount === 1 ? 'SKU' : 'SKUs'}`;
  return `${id}  ${printable(name)}: ${state}, ${skus}, ${period.filter(Boolean).join(' ')}`;
}
