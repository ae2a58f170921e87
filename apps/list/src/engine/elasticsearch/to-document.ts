import { tagKeyOf } from '@huojia/contracts';
import { analyseGoods } from '@huojia/search/text';
import { filterTermsOf } from '../attribute-terms';
import type { FacetTerm } from '../facets';
import { FIELDS, type Field } from '../fields';
import type { IndexEntry, VersionedDictionary } from '../index-store';
import { labelsOf, searchableTextOf, staticBoostOf, type IndexedGoods } from '../indexed-goods';
import { attributeFilterTerm, encodeFacetTerm } from './facet-terms';
import { encodeLabel } from './labels';
import { TYPE_MAPPINGS } from './mapping';
import { packGoods } from './packed-goods';
import { productKey } from './product-count';

export type Document = Record<string, unknown>;

const TOP_LEVEL_FIELDS = FIELDS.filter(({ type }) => TYPE_MAPPINGS[type].search);
const FACETS = FIELDS.flatMap(({ facets }) => facets ?? []);

/** The document of a SKU that is not on sale. It keeps the external version, and no search finds it. */
export function toTombstone({ id, revision }: Omit<IndexEntry, 'goods'>): Document {
  return { id, revision, onSale: false };
}

export function toDocument(
  { id, revision, goods }: IndexEntry,
  { dictionary, version }: VersionedDictionary,
): Document {
  if (!goods) return toTombstone({ id, revision });
  const document: Document = {
    id,
    revision,
    onSale: true,
    goods,
    packed: packGoods(goods),
    spuId: goods.spuId,
    productKey: productKey(goods.spuId),
    standing: staticBoostOf(goods),
  };
  for (const field of TOP_LEVEL_FIELDS) document[field.name] = indexedValueOf(field, goods);
  for (const { name, termsOf } of FACETS) document[name] = encodeFacetTerms(termsOf(goods));

  const { runs, titleUnits, titlePairs, titleWords, sounds, ...keywords } = analyseGoods(
    searchableTextOf(goods),
    dictionary,
  );
  document['labels'] = labelsOf(goods).map(encodeLabel);
  document['attrKeys'] = filterTermsOf(goods.attrs);
  document['dictionaryVersion'] = version;
  // Each run of tokens is a value of its own, because the engine keeps a phrase from matching across values.
  document['runs'] = runs.map((run) => run.join(' '));
  for (const [name, terms] of Object.entries({ titleUnits, titlePairs, titleWords, sounds }))
    document[name] = terms.join(' ');
  return Object.assign(document, keywords);
}

function indexedValueOf({ key, type }: Field, goods: IndexedGoods): unknown {
  if (type === 'attributes')
    return goods.attrs.map(({ attrId, attrValue }) => attributeFilterTerm(attrId, attrValue));
  if (type === 'tags') return goods.tags?.map(tagKeyOf);
  return type === 'time' ? Date.parse(goods[key] as string) : goods[key];
}

function encodeFacetTerms(terms: FacetTerm | FacetTerm[] | null): string | string[] | null {
  if (terms === null) return null;
  return isOneTerm(terms) ? encodeFacetTerm(terms) : terms.map(encodeFacetTerm);
}

const isOneTerm = (terms: FacetTerm | FacetTerm[]): terms is FacetTerm =>
  terms.length > 0 && !Array.isArray(terms[0]);
