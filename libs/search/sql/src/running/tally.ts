import { round, sortBy, sumBy } from 'es-toolkit';
import { SqlError } from '../sql-error';
import type { Aggregate } from '../translating/terms';
import { compareValues, toStored, type Value } from './values';

/** MySQL gives an average this many more decimals than its column has. */
const AVERAGE_DECIMALS = 4;

interface Metric {
  value?: number;
  count?: number;
  sum?: number;
  min?: number | null;
  max?: number | null;
  buckets?: { key: string }[];
}

export type Bucket = { key?: Record<string, unknown>; doc_count: number } & Partial<
  Record<`value${number}`, Metric>
>;

/** One aggregate of one group, which may come as several buckets. */
export class Tally {
  private count = 0;
  private sum = 0;
  private extreme: Value = null;
  private countsByValue?: Map<unknown, number>;

  constructor(
    private readonly aggregate: Aggregate,
    private readonly name: `value${number}`,
  ) {}

  add(bucket: Bucket): void {
    const { kind, column } = this.aggregate;
    const metric = bucket[this.name] ?? {};
    this.count += column ? (metric.value ?? metric.count ?? 0) : bucket.doc_count;
    this.sum += metric.sum ?? 0;
    const value = bucket.key?.[this.name] ?? null;
    if (value !== null)
      (this.countsByValue ??= new Map()).set(value, (this.countsByValue.get(value) ?? 0) + bucket.doc_count);
    if (!column || (kind !== 'MIN' && kind !== 'MAX')) return;
    const found = toStored(metric.buckets?.[0]?.key ?? (kind === 'MIN' ? metric.min : metric.max), column);
    const isFurther = this.extreme === null || compareValues(found, this.extreme) < 0 === (kind === 'MIN');
    if (found !== null && isFurther) this.extreme = found;
  }

  get value(): Value {
    const { kind, column } = this.aggregate;
    const unit = 10 ** (column?.decimals ?? 0);
    if (kind === 'COUNT') return this.count;
    if (kind === 'COUNT DISTINCT') return this.countsByValue?.size ?? 0;
    if (this.countsByValue) {
      const counts = [...this.countsByValue].map(([value, count]) => ({
        value: Number(value) / unit,
        count,
      }));
      if (kind === 'PERCENTILE') return percentileOf(counts, this.aggregate.percent ?? 0);
      return kind === 'STDDEV' ? Math.sqrt(varianceOf(counts)) : varianceOf(counts);
    }
    if (kind === 'MIN' || kind === 'MAX')
      return typeof this.extreme === 'number' ? this.extreme / unit : this.extreme;
    if (this.count === 0) return null;
    if (column?.type === 'float') {
      const value = this.sum / (kind === 'AVG' ? this.count : 1);
      return this.aggregate.decimals === undefined ? value : round(value, this.aggregate.decimals);
    }
    if (!Number.isSafeInteger(this.sum))
      throw new SqlError(`The sum of ${column?.name ?? ''} is too large to be exact`);
    const scale =
      10 ** (this.aggregate.decimals ?? (column?.decimals ?? 0) + (kind === 'AVG' ? AVERAGE_DECIMALS : 0));
    const [scaled, divisor] = [
      BigInt(Math.abs(this.sum)) * BigInt(scale),
      BigInt(unit * (kind === 'AVG' ? this.count : 1)),
    ];
    // Halves go away from zero, as they do in MySQL.
    return (Math.sign(this.sum) * Number((2n * scaled + divisor) / (2n * divisor))) / scale;
  }
}

type Counts = readonly { value: number; count: number }[];

/** The least value that this share of the rows does not exceed. */
function percentileOf(counts: Counts, percent: number): Value {
  const wanted = sumBy(counts, ({ count }) => count) * percent;
  let reached = 0;
  return sortBy(counts, ['value']).find(({ count }) => (reached += count) * 100 >= wanted)?.value ?? null;
}

function varianceOf(counts: Counts): number {
  const rows = sumBy(counts, ({ count }) => count);
  const mean = sumBy(counts, ({ value, count }) => value * count) / rows;
  return sumBy(counts, ({ value, count }) => (value - mean) ** 2 * count) / rows;
}
