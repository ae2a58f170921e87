/** Compares the visitors who got learned ranking with the control group. Each visitor is one observation. */
import { fromCents, type ComparedMetric, type Comparison } from '@huojia/contracts';
import { round } from 'es-toolkit';
import type { GroupTotals } from '../../events/storage/search-visitor.repository';

const Z_95 = 1.96;
/** Below these, the normal approximation behind the intervals does not hold. */
const MIN_VISITORS = 100;
const MIN_OF_EACH_OUTCOME = 10;
/** A few large orders dominate revenue, so it needs more. */
const MIN_BUYERS = 30;

const NOBODY: GroupTotals = {
  visitors: 0,
  clickers: 0,
  converters: 0,
  buyers: 0,
  revenueCents: 0,
  revenueSquares: 0,
};

interface Sample {
  size: number;
  sum: number;
  sumOfSquares: number;
  isEnough: boolean;
}

const rateSample = (size: number, count: number): Sample => ({
  size,
  sum: count,
  sumOfSquares: count,
  isEnough: Math.min(count, size - count) >= MIN_OF_EACH_OUTCOME,
});

const SAMPLES: Record<ComparedMetric['metric'], (group: GroupTotals) => Sample> = {
  clickRate: ({ visitors, clickers }) => rateSample(visitors, clickers),
  conversionRate: ({ visitors, converters }) => rateSample(visitors, converters),
  revenuePerVisitor: ({ visitors, buyers, revenueCents, revenueSquares }) => ({
    size: visitors,
    sum: fromCents(revenueCents),
    sumOfSquares: fromCents(fromCents(revenueSquares)),
    isEnough: buyers >= MIN_BUYERS,
  }),
};

export function compareGroups(learned = NOBODY, control = NOBODY): Comparison {
  return {
    learnedVisitors: learned.visitors,
    controlVisitors: control.visitors,
    metrics: Object.entries(SAMPLES).map(([metric, sampleOf]) => ({
      metric: metric as ComparedMetric['metric'],
      ...compareMeans(sampleOf(learned), sampleOf(control)),
    })),
  };
}

const meanOf = ({ size, sum }: Sample): number => (size > 0 ? sum / size : 0);

function varianceOfMean(sample: Sample): number {
  const { size, sum, sumOfSquares } = sample;
  return Math.max(0, sumOfSquares - sum * meanOf(sample)) / (size - 1) / size;
}

function compareMeans(learned: Sample, control: Sample): Omit<ComparedMetric, 'metric'> {
  const means = { learned: round(meanOf(learned), 4), control: round(meanOf(control), 4) };
  if (![learned, control].every(({ size, isEnough }) => isEnough && size >= MIN_VISITORS))
    return { ...means, interval: null, verdict: 'notEnoughData' };
  const difference = meanOf(learned) - meanOf(control);
  const margin = Z_95 * Math.sqrt(varianceOfMean(learned) + varianceOfMean(control));
  const interval = { low: round(difference - margin, 4), high: round(difference + margin, 4) };
  if (Math.abs(difference) <= margin) return { ...means, interval, verdict: 'noClearDifference' };
  return { ...means, interval, verdict: difference > 0 ? 'better' : 'worse' };
}
