import type { Product, ProductConflict } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { nameOfVariant } from './plan-save';

const QUOTED_FIELDS = [
  'name',
  'spuCode',
  'title',
  'price',
  'listPrice',
  'stock',
  'weight',
  'skuCode',
  'barcode',
];
const MAX_LISTED_VALUES = 12;

const quote = (value: unknown): string => String((value as string | number | null) ?? '');

export function describeConflict(conflict: ProductConflict, current: Product): Problem {
  if (conflict.kind === 'variants') {
    const options = current.options.map(({ name, values }) => {
      const listed = values.slice(0, MAX_LISTED_VALUES).map((value) => value.name);
      return `${name}: ${listed.join(', ')}${values.length > listed.length ? '…' : ''}`;
    });
    return problem('goods.variantsChangedMeanwhile', {
      options: options.join('; '),
      count: current.variants.length,
    });
  }
  const subject = conflict.variant ? nameOfVariant(current, conflict.variant) : current.name;
  if (conflict.kind === 'deleted') return problem('goods.deletedMeanwhile', { variant: subject });
  const { field, from, to } = conflict;
  return problem('goods.changedMeanwhile', {
    subject,
    changed: field,
    ...(QUOTED_FIELDS.includes(field) && { values: { from: quote(from), to: quote(to) } }),
  });
}
