/** What a dry run says that an import would change in the stored goods. */
import { z } from 'zod';

/** Each column has its own allowance, so that one change of shelf state is not hidden by a thousand of price. */
export const MAX_CHANGES_PER_COLUMN = 100;
export const MAX_CHANGES_LISTED = 2000;

export const FieldChange = z.object({
  line: z.int().describe("For a gmall database, the row's id"),
  sku: z.string().nullable().describe("The SKU's code, or the product's if it has no SKU"),
  title: z.string().describe('What the shop calls the goods now'),
  column: z.string().describe('As in `price` or `attr:颜色`. For a gmall database, as in `sku_info.price`'),
  from: z.string().describe('Empty for no value. `onSale` is `1`, `0`, or `unpriced` until there is a price'),
  to: z.string(),
});
export type FieldChange = z.infer<typeof FieldChange>;

export const ImportChanges = z.object({
  totals: z
    .array(z.object({ column: z.string(), count: z.int() }))
    .describe('How many rows change each column, the most first'),
  listed: z
    .array(FieldChange)
    .describe(`The first ${MAX_CHANGES_PER_COLUMN} of each column, and at most ${MAX_CHANGES_LISTED} in all`),
});
export type ImportChanges = z.infer<typeof ImportChanges>;

const LONGEST_VALUE = 200;
const CONTEXT_LENGTH = 30;

/** Shortens two long values to the part where they begin to differ. */
function excerptsOf({ from, to }: FieldChange): Pick<FieldChange, 'from' | 'to'> {
  if (Math.max(from.length, to.length) <= LONGEST_VALUE) return { from, to };
  let equal = 0;
  while (equal < from.length && from[equal] === to[equal]) equal++;
  const start = Math.max(0, equal - CONTEXT_LENGTH);
  const end = start + LONGEST_VALUE;
  const excerpt = (text: string): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${text.length > end ? '…' : ''}`;
  return { from: excerpt(from), to: excerpt(to) };
}

/** Counts every change, and keeps a bounded number of them, so that its size does not grow with the file. */
export class ChangeCollector {
  private readonly counts = new Map<string, { total: number; listed: number }>();
  private readonly listed: FieldChange[] = [];

  add(change: FieldChange): void {
    this.countsOf(change.column).total++;
    if (this.takePlace(change.column)) this.listed.push({ ...change, ...excerptsOf(change) });
  }

  /** Adds the changes of one batch. */
  merge({ totals, listed }: ImportChanges): void {
    for (const { column, count } of totals) this.countsOf(column).total += count;
    for (const change of listed) if (this.takePlace(change.column)) this.listed.push(change);
  }

  toChanges(): ImportChanges {
    const totals = [...this.counts].map(([column, { total }]) => ({ column, count: total }));
    return { totals: totals.sort((one, other) => other.count - one.count), listed: this.listed };
  }

  private takePlace(column: string): boolean {
    const counts = this.countsOf(column);
    if (counts.listed === MAX_CHANGES_PER_COLUMN || this.listed.length === MAX_CHANGES_LISTED) return false;
    counts.listed++;
    return true;
  }

  private countsOf(column: string): { total: number; listed: number } {
    const counts = this.counts.get(column) ?? { total: 0, listed: 0 };
    this.counts.set(column, counts);
    return counts;
  }
}
