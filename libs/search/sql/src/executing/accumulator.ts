import { round, sortBy, sumBy } from 'es-toolkit';
import type { Aggregate } from '../binding/bound-expression';
import { sqlError } from '../sql-error';
import { compareValues, type Value } from '../values/compare';
import { decodeValue } from './evaluate';
import type { Bucket, Metric } from './search-function';

/** MySQL gives an average this many more decimals than its column has. */
const EXTRA_AVERAGE_DECIMALS = 4;

type Distribution = readonly { value: number; count: number }[];

/** Computes one aggregate function for one SQL group, which may consist of several buckets. */
export class Accumulator {
  private count = 0;
  private sum = 0;
  private minOrMax: Value = null;
  /** Only a distribution aggregate has these, because only its column is a source of the composite aggregation. */
  private countsByValue?: Map<unknown, number>;

  constructor(
    private readonly aggregate: Aggregate,
    /** The name of the aggregate's sub-aggregation or composite source. */
    private readonly name: `value${number}`,
  ) {}

  add(bucket: Bucket): void {
    const metric = bucket[this.name] ?? {};
    this.count += this.aggregate.column ? (metric.value ?? metric.count ?? 0) : bucket.doc_count;
    this.sum += metric.sum ?? 0;
    this.updateMinOrMax(metric);
    const value = bucket.key?.[this.name] ?? null;
    if (value === null) return;
    this.countsByValue ??= new Map();
    this.countsByValue.set(value, (this.countsByValue.get(value) ?? 0) + bucket.doc_count);
  }

  get result(): Value {
    const { kind, column, percent = 0 } = this.aggregate;
    const storedScale = 10 ** (column?.decimals ?? 0);
    if (kind === 'COUNT') return this.count;
    if (kind === 'COUNT DISTINCT') return this.countsByValue?.size ?? 0;
    if (this.countsByValue) {
      const distribution = [...this.countsByValue].map(([value, count]) => ({
        value: Number(value) / storedScale,
        count,
      }));
      if (kind === 'PERCENTILE') return percentileOf(distribution, percent);
      return kind === 'STDDEV' ? Math.sqrt(varianceOf(distribution)) : varianceOf(distribution);
    }
    if (kind === 'MIN' || kind === 'MAX')
      return typeof this.minOrMax === 'number' ? this.minOrMax / storedScale : this.minOrMax;
    if (this.count === 0) return null;
    return column?.type === 'float' ? this.floatSumOrAverage() : this.exactSumOrAverage();
  }

  private updateMinOrMax(metric: Metric): void {
    const { kind, column } = this.aggregate;
    if (!column || (kind !== 'MIN' && kind !== 'MAX')) return;
    const value = decodeValue(metric.buckets?.[0]?.key ?? (kind === 'MIN' ? metric.min : metric.max), column);
    if (value === null) return;
    const order = compareValues(value, this.minOrMax);
    if (this.minOrMax === null || (kind === 'MIN' ? order < 0 : order > 0)) this.minOrMax = value;
  }

  private floatSumOrAverage(): number {
    const { kind, decimals } = this.aggregate;
    const value = this.sum / (kind === 'AVG' ? this.count : 1);
    return decimals === undefined ? value : round(value, decimals);
  }

  private exactSumOrAverage(): number {
    const { kind, column, decimals } = this.aggregate;
    if (!Number.isSafeInteger(this.sum)) throw sqlError('sql.inexactSum', { column: column?.name ?? '' });
    const storedDecimals = column?.decimals ?? 0;
    const resultScale = 10 ** (decimals ?? storedDecimals + (kind === 'AVG' ? EXTRA_AVERAGE_DECIMALS : 0));
    const dividend = BigInt(Math.abs(this.sum)) * BigInt(resultScale);
    const divisor = BigInt(10 ** storedDecimals * (kind === 'AVG' ? this.count : 1));
    // Halves are rounded away from zero, as they are in MySQL.
    return (Math.sign(this.sum) * Number((2n * dividend + divisor) / (2n * divisor))) / resultScale;
  }
}

/** Uses the nearest-rank method: the smallest value that this percentage of the rows does not exceed. */
function percentileOf(distribution: Distribution, percent: number): Value {
  const rows = sumBy(distribution, ({ count }) => count);
  let cumulative = 0;
  for (const { value, count } of sortBy(distribution, ['value'])) {
    cumulative += count;
    if (cumulative * 100 >= rows * percent) return value;
  }
  return null;
}

/** Returns the population variance, as MySQL's VARIANCE does. */
function varianceOf(distribution: Distribution): number {
  const rows = sumBy(distribution, ({ count }) => count);
  const mean = sumBy(distribution, ({ value, count }) => value * count) / rows;
  return sumBy(distribution, ({ value, count }) => (value - mean) ** 2 * count) / rows;
}
