import type { Period } from '@huojia/contracts';

/** A banner shows only while its collection is open, so it shows during the part that their periods share. */
export function shownPeriod(banner: Period, collection: Period = {}): Period {
  const sorted = (end: keyof Period): string[] =>
    [banner, collection].flatMap((period) => period[end] ?? []).sort();
  return { startTime: sorted('startTime').at(-1), endTime: sorted('endTime').at(0) };
}
