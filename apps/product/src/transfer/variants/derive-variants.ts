/** Derives a product's sale attributes from its SKUs, so that every SKU can be reached in the variant picker. */
import type { SkuId } from '@huojia/contracts';
import { groupBy, sortBy, uniq } from 'es-toolkit';

export interface Variant {
  id: SkuId;
  title: string;
  code: string | null;
  barcode: string | null;
  /** The filterable attributes of which it has one value, by name. */
  attributes: ReadonlyMap<string, string>;
  /** Those of which it has several. A shopper cannot pick by one of them. */
  multiValuedNames?: readonly string[];
  /** The SKU's current sale values, by the name of their attribute. */
  choices: ReadonlyMap<string, string>;
  /** Whether this batch has just written it. */
  isImported: boolean;
  /** The sale attributes that its file has option columns for, so that an empty cell means no value. */
  statedNames?: ReadonlySet<string>;
}

/** For each sale attribute, in order, the value of each SKU that has one. */
export type SaleAttributes = Map<string, Map<SkuId, string>>;

const WORDS = {
  chinese: { other: '其他', standard: '标准', generated: '规格' },
  english: { other: 'Other', standard: 'Standard', generated: 'Option' },
};
type Words = (typeof WORDS)['chinese'];

/**
 * @param explicitNames the sale attributes that staff or option columns created. They and the SKUs' values are kept
 * @param formerNames the names that those attributes had before a rename, which a generated attribute must not take
 */
export function deriveVariants(
  skus: readonly Variant[],
  explicitNames: readonly string[],
  formerNames: readonly string[] = [],
): SaleAttributes {
  const words = skus.some(({ title }) => /\p{Script=Han}/u.test(title)) ? WORDS.chinese : WORDS.english;
  const attributes: SaleAttributes = new Map();
  const add = (name: string, valueOf: (sku: Variant) => string | undefined): void => {
    const values = new Map<SkuId, string>();
    for (const sku of skus) {
      const value = valueOf(sku);
      if (value !== undefined) values.set(sku.id, value);
    }
    attributes.set(name, values);
  };
  const groupsWithout = (ignored?: string): Variant[][] => {
    const compared = [...attributes].filter(([name]) => name !== ignored);
    return Object.values(
      groupBy(skus, ({ id }) => JSON.stringify(compared.map(([, values]) => values.get(id)))),
    );
  };
  const ambiguousGroups = (): Variant[][] => groupsWithout().filter((group) => group.length > 1);

  for (const name of explicitNames) {
    add(
      name,
      (sku) =>
        sku.choices.get(name) ??
        (sku.isImported && !sku.statedNames?.has(name)
          ? (sku.attributes.get(name) ?? words.other)
          : undefined),
    );
  }
  if (ambiguousGroups().length === 0) return attributes;

  const attributeNames = uniq(skus.flatMap((sku) => [...sku.attributes.keys()]));
  const multiValuedNames = new Set(skus.flatMap((sku) => sku.multiValuedNames ?? []));
  const partial: { name: string; values: string[] }[] = [];
  for (const name of attributeNames.filter((each) => !attributes.has(each) && !multiValuedNames.has(each))) {
    // A SKU that staff added may have picked a value without holding the attribute.
    const valueOf = (sku: Variant): string =>
      sku.attributes.get(name) ?? (sku.isImported ? undefined : sku.choices.get(name)) ?? words.other;
    if (new Set(skus.map(valueOf)).size === 1) continue;
    add(name, valueOf);
    const given = skus.filter((sku) => sku.attributes.has(name) || valueOf(sku) !== words.other);
    if (given.length < skus.length) partial.push({ name, values: given.map(valueOf) });
  }

  // An attribute that only some SKUs have, such as a campaign's mark, stays only if it tells SKUs apart. The rarest
  // goes first. One with a single value also goes if labels are needed anyway, since those tell the SKUs apart as well.
  const needsLabels = partial.length > 0 && ambiguousGroups().length > 0;
  for (const { name, values } of sortBy(partial, [(each) => each.values.length])) {
    const isMark = new Set(values).size === 1;
    if ((isMark && needsLabels) || groupsWithout(name).length === groupsWithout().length)
      attributes.delete(name);
  }

  const labels = new Map(ambiguousGroups().flatMap((group) => labelDistinctly(group, words)));
  if (labels.size > 0) {
    const taken = new Set([...attributeNames, ...multiValuedNames, ...explicitNames, ...formerNames]);
    let name = words.generated;
    for (let number = 2; taken.has(name); number++) name = `${words.generated} ${number}`;
    add(name, ({ id }) => labels.get(id) ?? words.standard);
  }
  return attributes;
}

/**
 * Gives distinct labels to SKUs whose attributes are equal. It uses the first of these that tells all of them apart:
 * the words in which their titles differ, their codes, their barcodes, or their positions.
 */
function labelDistinctly(group: readonly Variant[], words: Words): [SkuId, string][] {
  const titles = group.map(({ title }) => title.split(/\s+/));
  const shared = new Set(titles.reduce((kept, title) => kept.filter((word) => title.includes(word))));
  const labels = [
    titles.map((title) => title.filter((word) => !shared.has(word)).join(' ') || words.standard),
    group.map(({ code }) => code ?? words.standard),
    group.map(({ barcode }) => barcode ?? words.standard),
  ].find((each) => new Set(each).size === group.length);
  return group.map(({ id }, index) => [id, labels?.[index] ?? String(index + 1)]);
}
