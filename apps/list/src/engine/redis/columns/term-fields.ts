/** The fields that are counted and filtered by their terms. */
import type { Label, SearchAttr } from '@huojia/contracts';
import { facetTermsOf, keyOfLabel, keyOfTerm, type AttributeTerm } from '../../attribute-terms';
import type { BrandTerm, CategoryTerm } from '../../facets';
import { labelsOf } from '../../indexed-goods';
import type { TermField } from './term-dictionary';

/** While a rename is being indexed, one id has two terms. */
const idOf = ([id]: CategoryTerm | BrandTerm): string => String(id);

/** For each level, from the top. */
export const CATEGORIES = ([1, 2, 3] as const).map((level): TermField<CategoryTerm> => ({
  termsOf: (goods) => [[goods[`category${level}Id`], goods[`category${level}Name`]]],
  valueKeyOf: idOf,
}));

export const BRANDS: TermField<BrandTerm> = {
  termsOf: ({ tmId, tmName, tmLogoUrl }) => (tmId === null ? [] : [[tmId, tmName ?? '', tmLogoUrl]]),
  valueKeyOf: idOf,
};

/** Attribute values, with colours by their families. */
export const LISTED_VALUES: TermField<AttributeTerm> = {
  termsOf: ({ attrs }) => facetTermsOf(attrs).listed,
  valueKeyOf: keyOfTerm,
};

/** Attribute values, with colours by their own names. */
export const ALL_VALUES: TermField<AttributeTerm> = {
  termsOf({ attrs }) {
    const { listed, shades } = facetTermsOf(attrs);
    return [...listed.filter(([, , , familyId]) => familyId === undefined), ...shades];
  },
  valueKeyOf: keyOfTerm,
};

/** Attribute values as the catalogue has them, which filters test. */
export const WRITTEN_VALUES: TermField<SearchAttr> = { termsOf: ({ attrs }) => attrs };

export const LABELS: TermField<Label> = { termsOf: labelsOf, valueKeyOf: keyOfLabel };
