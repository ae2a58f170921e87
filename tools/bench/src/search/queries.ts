import type { Goods } from '@huojia/contracts';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';
import { countBy, range, sortBy, uniq } from 'es-toolkit';
import { Chance } from '../chance';

const COMMON_WORDS = 300;
const FILTERED_SHARE = 0.3;

export interface Query {
  kind: 'category' | 'word' | 'long-tail';
  body: { keyword?: string } & Record<string, unknown>;
}

/**
 * Distinct ones, each made from some goods so that it finds something: of every five, two category pages, two common
 * words, and a long-tail query of three words of a title.
 */
export function makeQueries(sample: readonly Goods[], count: number): Query[] {
  const [jieba, chance] = [Jieba.withDict(dict), new Chance(3)];
  const worded = sample.map((goods) => ({
    goods,
    words: uniq(jieba.cut(goods.title, false)).filter((word) => /^\p{sc=Han}{2,}$/u.test(word)),
  }));
  const counts = Object.entries(
    countBy(
      worded.flatMap(({ words }) => words),
      (word) => word,
    ),
  );
  const common = new Set(
    sortBy(counts, [([, times]) => -times])
      .slice(0, COMMON_WORDS)
      .map(([word]) => word),
  );

  const draw = (kind: Query['kind'], isFiltered: boolean): Query['body'] | undefined => {
    const { goods, words } = chance.one(worded);
    const filter = isFiltered && chance.one(filtersFor(goods));
    if (kind === 'category')
      return {
        ...(chance.below(4) > 0 ? { category3Id: goods.category3Id } : { category2Id: goods.category2Id }),
        ...filter,
      };
    const usable = kind === 'word' ? words.filter((word) => common.has(word)) : words;
    if (usable.length < (kind === 'word' ? 1 : 3)) return undefined;
    return {
      keyword: uniq(range(kind === 'word' ? 1 : 3).map(() => chance.one(usable))).join(''),
      ...filter,
    };
  };
  const seen = new Set<string>();
  return range(count).map((place): Query => {
    const kind = (['category', 'word', 'category', 'word', 'long-tail'] as const)[place % 5] ?? 'word';
    // There are only so many plain pages and words. Past them, a query is told apart by its filter.
    for (let tries = 0, isFiltered = chance.fraction() < FILTERED_SHARE; tries < 10_000; tries++) {
      const body = draw(kind, isFiltered || tries > 50);
      if (body && seen.size < seen.add(JSON.stringify(body)).size) return { kind, body };
    }
    throw new Error('The catalogue is too small for this many distinct queries.');
  });
}

function filtersFor({ tmId, tmName, attrs, price }: Goods): object[] {
  return [
    { trademark: `${tmId ?? ''}:${tmName ?? ''}` },
    ...attrs
      .slice(0, 2)
      .map(({ attrId, attrName, attrValue }) => ({ props: [`${attrId}:${attrValue}:${attrName}`] })),
    { priceMin: Math.floor(price / 2), priceMax: Math.ceil(price * 2) },
  ];
}
