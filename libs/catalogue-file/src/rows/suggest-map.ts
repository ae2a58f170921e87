import type { ParamsOf } from '@huojia/messages';
import { maxBy, meanBy, range } from 'es-toolkit';
import type { SheetRecord } from '../sheet/table';
import { excerpt, toText } from './cells';
import { columnInMap } from './column-map';
import { matchHeader, NOT_SELLING_PRICE } from './headers';
import { toPrice } from './numbers';

const COLUMNS_SHOWN = 20;

const isAmount = (cell: string): boolean => typeof toPrice(cell, false) === 'number';

/** Guesses a `--map` from the first rows, for the user to check. The guess is never applied automatically. */
export function suggestMap(
  records: readonly SheetRecord[],
): Pick<ParamsOf<'file.noHeader'>, 'columns' | 'map'> {
  const rows = records
    .map(({ cells }) => cells.map(toText))
    .filter((cells) => cells.filter(Boolean).length > 1);
  const header = rows.length > 1 && !rows[0]?.some(isAmount) ? rows.shift() : undefined;
  const columns = range(header?.length ?? rows[0]?.length ?? 0).map((index) => ({
    number: index + 1,
    name: header?.[index] ?? '',
    values: rows.map((cells) => cells[index] ?? '').filter(Boolean),
  }));
  type Column = (typeof columns)[number];
  const filled = columns.filter(({ values }) => values.length > rows.length / 2);
  const known = (target: string): Column | undefined =>
    columns.find(({ name }) => matchHeader(name)?.target === target);
  const unknown = filled.filter(({ name }) => !matchHeader(name));

  const sku =
    known('sku') ??
    unknown.find(
      ({ values }) =>
        new Set(values).size > values.length * 0.9 &&
        values.every((value) => /^(?=.*\d)(?!\d{1,4}$)[\w-]+$/.test(value)),
    );
  const amounts = unknown.filter(
    (column) => column !== sku && !NOT_SELLING_PRICE.test(column.name) && column.values.every(isAmount),
  );
  const withCents = amounts.filter(({ values }) => values.some((value) => /\D/.test(value)));
  const prices = withCents.length > 0 ? withCents : amounts;
  const price = known('price') ?? (prices.length === 1 ? prices[0] : undefined);
  const texts = unknown.filter(
    (column) =>
      column !== sku &&
      column.values.every((value) => value.length <= 255 && !isAmount(value) && !value.includes('://')),
  );
  const title =
    known('title') ??
    maxBy(texts, ({ values }) => meanBy(values, ({ length }) => length) * new Set(values).size);

  const written = (column: Column | undefined): string =>
    column ? String(columnInMap(column.name, column.number - 1)) : '?';
  return {
    map: `${sku ? `sku=${written(sku)},` : ''}title=${written(title)},price=${written(price)}`,
    columns: columns
      .slice(0, COLUMNS_SHOWN)
      .map(({ number, name, values }) => ({ number, header: excerpt(name), cell: excerpt(values[0] ?? '') })),
  };
}
