import { maxBy, minBy } from 'es-toolkit';
import { timesFaster, timesMore, type Measurement } from '../../scenario';
import type { Speed } from '../compare';

export interface RivalSpeed extends Speed {
  label: string;
}

/** Returns a row for each rival. The target applies to the fastest of them. */
export function rateAgainstRivals(
  what: string,
  ours: Speed,
  rivals: readonly RivalSpeed[],
  target: number,
): Measurement[] {
  const best = maxBy(rivals, ({ perSecond }) => perSecond);
  return rivals.map((rival) =>
    timesMore(describe(what, rival, best), ours.perSecond, rival.perSecond, rival === best ? target : null),
  );
}

/** Returns a row for each rival. Ours must be no worse than the lowest of them. */
export function p99AgainstRivals(what: string, ours: Speed, rivals: readonly RivalSpeed[]): Measurement[] {
  const best = minBy(rivals, ({ p99 }) => p99);
  return rivals.map((rival) =>
    timesFaster(describe(what, rival, best), ours.p99, rival.p99, rival === best ? 1 : null),
  );
}

function describe(what: string, rival: RivalSpeed, best: RivalSpeed | undefined): string {
  return `${what}, against ${rival.label}${rival === best ? ', the best rival' : ''}`;
}
