/** Counts the category, brand, attribute and price facets of one search. */
import type { Facets, SearchParam } from '@huojia/contracts';
import { once, uniqBy } from 'es-toolkit';
import { keyOfTerm, withoutNameStart, type AttributeTerm } from '../../attribute-terms';
import {
  isListed,
  MAX_ATTRIBUTE_VALUES,
  MAX_BRANDS,
  MAX_CATEGORIES,
  nextCategoryLevel,
  selectedValuesOf,
  separateAttributesOf,
  toFacets,
  type BrandTerm,
  type CategoryTerm,
  type Counted,
  type SelectedValue,
} from '../../facets';
import type { TermField } from '../columns/term-dictionary';
import { ALL_VALUES, BRANDS, CATEGORIES, LISTED_VALUES } from '../columns/term-fields';
import { findMatches, type SelectedMatches } from '../matching/find-matches';
import type { Matches } from '../matching/matches';
import { filterOf } from '../matching/run-tests';
import { TermCounter } from './count-terms';
import { statsOf } from './stats-of';

export class FacetCounter {
  /** It has the label of a selected value that no match has. */
  private readonly wholeShop = once(() => findMatches(this.selected.hits.segments, {}).matches);
  private readonly countsProducts: boolean;

  constructor(
    private readonly selected: SelectedMatches,
    private readonly param: SearchParam,
  ) {
    this.countsProducts = param.groupBy !== undefined;
  }

  count(): Facets {
    const { param, selected } = this;
    const categoryField = CATEGORIES[(nextCategoryLevel(param) ?? 0) - 1];
    const chosenCategories = (param.subcategoryIds ?? []).map((id): CategoryTerm => [id, '']);
    const chosenBrands = param.brands.map(({ id, label }): BrandTerm => [id, label, null]);
    const counts = {
      categories: categoryField
        ? this.countIds(selected.forFacet('category'), categoryField, MAX_CATEGORIES, chosenCategories)
        : [],
      brands: this.countIds(selected.forFacet('brand'), BRANDS, MAX_BRANDS, chosenBrands),
      attributes: this.countAttributes(),
    };
    return toFacets(counts, statsOf(selected.forFacet('price'), 'priceCents') ?? {}, param);
  }

  /** A selected value is always listed, even one that is too rare for the limit. */
  private countIds<Term extends CategoryTerm | BrandTerm>(
    matches: Matches,
    field: TermField<Term>,
    limit: number,
    chosen: readonly Term[],
  ): Counted<Term>[] {
    const counter = new TermCounter(matches, field, this.countsProducts);
    const all = counter.mergeSpellings(counter.count());
    const inWholeShop = once(() => new TermCounter(this.wholeShop(), field, false).count());
    const listed: Counted<Term>[] = all.slice(0, limit);
    for (const fallback of chosen) {
      const isChosen = ({ term }: Counted<Term>): boolean => term[0] === fallback[0];
      if (!listed.some(isChosen))
        listed.push(all.find(isChosen) ?? { term: inWholeShop().find(isChosen)?.term ?? fallback, count: 0 });
    }
    return listed;
  }

  private countAttributes(): Counted<AttributeTerm>[] {
    const { param, selected } = this;
    const field = param.facets === 'all' ? ALL_VALUES : LISTED_VALUES;
    const inHits = new TermCounter(selected.hits, field, this.countsProducts).count();
    const countValues = (
      matches: Matches,
      isWanted: (attrId: number) => boolean,
    ): Counted<AttributeTerm>[] => {
      const counter = new TermCounter(matches, field, this.countsProducts);
      const spellings = (matches === selected.hits ? inHits : counter.count()).filter(({ term }) =>
        isWanted(term[0]),
      );
      return counter.mergeSpellings(spellings.slice(0, MAX_ATTRIBUTE_VALUES));
    };
    const separateIds = separateAttributesOf(param);
    const counted = [
      ...countValues(selected.hits, (attrId) => !separateIds.includes(attrId)),
      ...separateIds.flatMap((id) => countValues(selected.forFacet(id), (attrId) => attrId === id)),
    ];
    const unlisted = selectedValuesOf(param)
      .filter((value) => !isListed(value, counted))
      .map((value) => this.countSelected(value));
    return [...counted, ...uniqBy(unlisted, ({ term }) => keyOfTerm(term))];
  }

  /** A selected shade is counted under no term of its own, and a selected value may have no match at all. */
  private countSelected({ attrId, label, value, terms }: SelectedValue): Counted<AttributeTerm> {
    const hasValue = filterOf([{ attrId, acceptsTerm: (term) => terms.includes(term) }]);
    const matches = this.selected.forFacet(attrId).filter(hasValue);
    const examples = matches.length > 0 ? matches : this.wholeShop().filter(hasValue);
    const attrs = examples.length > 0 ? examples.goodsAt(0).attrs : [];
    const name = attrs.find((attr) => attr.attrId === attrId)?.attrName ?? label;
    const count = this.countsProducts ? matches.byProduct().count : matches.length;
    return { term: [attrId, name, withoutNameStart(value, name)], count };
  }
}
