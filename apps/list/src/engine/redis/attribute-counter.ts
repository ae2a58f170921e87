import type { SearchParam } from '@huojia/contracts';
import { uniqBy } from 'es-toolkit';
import { facetTermsOf, keyOfTerm, withoutNameStart, type AttributeTerm } from '../attribute-terms';
import {
  isListed,
  MAX_ATTRIBUTE_VALUES,
  selectedValuesOf,
  separateAttributesOf,
  type Counted,
  type FacetKey,
  type SelectedValue,
} from '../facets';
import { hasAttributeTerm } from '../goods-filters';
import type { IndexedGoods } from '../indexed-goods';
import { countByValue, mostFrequent, TermCounts } from './term-counts';

/** Counts the attribute values of one search. */
export class AttributeCounter {
  private readonly attributes = new Map<number, TermCounts<AttributeTerm>>();
  private readonly selected: SelectedValue[];
  /** A selected shade is counted under no term of its own, so each selection is counted too, by its position. */
  private readonly selectedCounts: TermCounts<string>;

  constructor(private readonly param: SearchParam) {
    this.selected = selectedValuesOf(param);
    this.selectedCounts = new TermCounts(param.groupBy !== undefined);
  }

  add(goods: IndexedGoods, failedFacet?: FacetKey): void {
    if (typeof failedFacet === 'string') return;
    const { listed, shades } = facetTermsOf(goods.attrs);
    const terms =
      this.param.facets === 'all' ? [...listed.filter((term) => term[3] === undefined), ...shades] : listed;
    for (const term of terms)
      if ((failedFacet ?? term[0]) === term[0]) this.valuesOf(term[0]).add(term[2], goods.spuId, () => term);
    this.selected.forEach(({ attrId, terms: wanted }, index) => {
      if (
        (failedFacet ?? attrId) === attrId &&
        hasAttributeTerm(goods, attrId, (term) => wanted.includes(term))
      )
        this.selectedCounts.add(index, goods.spuId, () => this.valuesOf(attrId).all()[0]?.term[1] ?? '');
    });
  }

  /** @param wholeShop has counted all goods on sale, and so knows the name of an attribute that no match has */
  toCounts(wholeShop: () => AttributeCounter): Counted<AttributeTerm>[] {
    const separateIds = separateAttributesOf(this.param);
    const others = [...this.attributes].flatMap(([id, values]) =>
      separateIds.includes(id) ? [] : values.all(),
    );
    const counted = countByValue(
      [others, ...separateIds.map((id) => this.valuesOf(id).all())].flatMap((spellings) =>
        mostFrequent(spellings, MAX_ATTRIBUTE_VALUES),
      ),
      keyOfTerm,
    );
    const unlisted = this.selected.flatMap((selected, index): Counted<AttributeTerm>[] => {
      if (isListed(selected, counted)) return [];
      const matches = this.selectedCounts.get(index);
      const name = (matches ?? wholeShop().selectedCounts.get(index))?.term ?? selected.label;
      return [
        { term: [selected.attrId, name, withoutNameStart(selected.value, name)], count: matches?.count ?? 0 },
      ];
    });
    return [...counted, ...uniqBy(unlisted, ({ term }) => keyOfTerm(term))];
  }

  private valuesOf(attrId: number): TermCounts<AttributeTerm> {
    let values = this.attributes.get(attrId);
    if (!values) {
      values = new TermCounts(this.param.groupBy !== undefined);
      this.attributes.set(attrId, values);
    }
    return values;
  }
}
