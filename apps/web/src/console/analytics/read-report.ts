import type { SearchReport } from '@huojia/contracts';
import { staffCall } from '../session/session';

const DAY_MS = 86_400_000;
const QUERIES_LISTED = 50;
const MOST_DAYS_FILLED = 366;

/** The last so many days, or two dates. */
export type Period = { days: number } | { from: string; to: string };

const daysAfter = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** The server leaves out days without a search, which a chart must show as gaps. */
function everyDay({ from, to, days }: SearchReport): SearchReport['days'] {
  const length = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (length > MOST_DAYS_FILLED) return days;
  return Array.from({ length }, (_, place) => {
    const day = daysAfter(from, place);
    return days.find((each) => each.day === day) ?? { day, searches: 0, misses: 0 };
  });
}

export async function readReport(period: Period, signal: AbortSignal): Promise<SearchReport> {
  const read = (dates: Record<string, string>): Promise<SearchReport> =>
    staffCall(`list/analytics?limit=${QUERIES_LISTED}&${new URLSearchParams(dates).toString()}`, { signal });

  // Today is the shop's, which only the server knows.
  let report = await read('days' in period ? {} : period);
  if ('days' in period && period.days > 1)
    report = await read({ from: daysAfter(report.to, 1 - period.days), to: report.to });
  return { ...report, days: everyDay(report) };
}
