import type { SearchReport } from '@huojia/contracts';
import { staffRequest } from '../session/session';
import { sumMetrics } from './metrics';

const DAY_MS = 86_400_000;
const QUERY_LIMIT = 50;
const MAX_FILLED_DAYS = 366;

/** Either the last N days or a date range. */
export type Period = { days: number } | { from: string; to: string };

const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** The server omits days with no searches, but a chart must show them as zero. */
function fillMissingDays({ from, to, days }: SearchReport): SearchReport['days'] {
  const length = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (length > MAX_FILLED_DAYS) return days;
  return Array.from({ length }, (_, index) => {
    const day = addDays(from, index);
    return days.find((row) => row.day === day) ?? { day, ...sumMetrics([]) };
  });
}

/** With `query`, the report is of that query alone. */
export async function fetchReport(
  period: Period,
  signal: AbortSignal,
  query?: string,
): Promise<SearchReport> {
  const filter = { limit: String(QUERY_LIMIT), ...(query && { query }) };
  const fetchRange = (dates: Record<string, string>): Promise<SearchReport> =>
    staffRequest(`list/analytics?${new URLSearchParams({ ...filter, ...dates }).toString()}`, { signal });

  // Only the server knows today's date in the shop's time zone, so a preset period fetches today's report first.
  let report = await fetchRange('days' in period ? {} : period);
  if ('days' in period && period.days > 1)
    report = await fetchRange({ from: addDays(report.to, 1 - period.days), to: report.to });
  return { ...report, days: fillMissingDays(report) };
}
