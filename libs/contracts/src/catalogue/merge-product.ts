/** The three-way merge of an edited product with what others have saved meanwhile. The server and the console share it. */
import { isEqual } from 'es-toolkit';
import type { Product, ProductVariant, RetypedField } from './product';

type VariantShape = Pick<ProductVariant, 'id' | 'values'>;
/** The console merges products whose numbers may still be mistyped text. */
type ProductShape = Pick<Product, 'options'> & { variants: VariantShape[] };

/** Something that both sides have changed, in different ways. */
export type ProductConflict =
  | { kind: 'field'; variant?: VariantShape; field: string; from: unknown; to: unknown }
  | { kind: 'deleted'; variant: VariantShape }
  | { kind: 'variants' };

/** Variants name their options' values, so these can be merged only as a whole. */
const structureOf = ({ options, variants }: ProductShape): unknown => [
  options.map(({ id, name, values }) => [id, name, values.map((value) => [value.id, value.name])]),
  variants.toSorted((one, other) => (one.id ?? 0) - (other.id ?? 0)).map(({ id, values }) => [id, values]),
];

const byId = <Variant extends VariantShape>(variants: Variant[]): Map<number | undefined, Variant> =>
  new Map(variants.map((variant) => [variant.id, variant]));

/** Takes each field from the side that changed it. Where there is a conflict, the result has the edited value. */
export function mergeProduct<Shape extends ProductShape>(
  original: Shape,
  edited: Shape,
  current: Shape,
  retyped: readonly RetypedField[] = [],
): { merged: Shape; conflicts: ProductConflict[] } {
  const conflicts: ProductConflict[] = [];
  const retypedKeys = new Set(retyped.map(({ id, field }) => `${id}.${field}`));

  function mergeFields<Fields extends object>(
    [base, mine, theirs]: [Fields, Fields, Fields],
    variant?: VariantShape,
  ): Fields {
    const result = { ...mine };
    for (const field of Object.keys(theirs) as (keyof Fields & string)[]) {
      if (['options', 'variants', 'values'].includes(field)) continue;
      const isEdited = !isEqual(mine[field], base[field]) || retypedKeys.has(`${variant?.id ?? ''}.${field}`);
      if (!isEdited) result[field] = theirs[field];
      else if (!isEqual(theirs[field], base[field]) && !isEqual(theirs[field], mine[field]))
        conflicts.push({ kind: 'field', variant, field, from: base[field], to: theirs[field] });
    }
    return result;
  }

  const fields = mergeFields([original, edited, current]);
  const originals = byId(original.variants);
  const edits = byId(edited.variants);
  const stored = byId(current.variants);
  const structure = structureOf(original);
  let source = isEqual(structureOf(edited), structure) ? current : edited;
  if (source === edited && !isEqual(structureOf(current), structure)) conflicts.push({ kind: 'variants' });
  for (const variant of edited.variants) {
    if (variant.id === undefined || stored.has(variant.id) || isEqual(variant, originals.get(variant.id)))
      continue;
    conflicts.push({ kind: 'deleted', variant });
    source = edited;
  }

  const variants = source.variants.map((variant) => {
    const base = originals.get(variant.id);
    const mine = edits.get(variant.id);
    const theirs = stored.get(variant.id);
    if (!theirs) return { ...variant, id: undefined };
    return base && mine ? { ...mergeFields([base, mine, theirs], mine), values: variant.values } : variant;
  });
  return { merged: { ...fields, options: withoutDeletedIds(source, current), variants }, conflicts };
}

/** A value that the other side has deleted is made anew. */
function withoutDeletedIds({ options }: ProductShape, current: ProductShape): Product['options'] {
  const storedIds = new Set(current.options.flatMap(({ values }) => values.map(({ id }) => id)));
  return options.map((option) => ({
    ...option,
    values: option.values.map((value) => (storedIds.has(value.id) ? value : { name: value.name })),
  }));
}
