import type { Goods } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import { Jieba } from '@node-rs/jieba';
import { dict } from '@node-rs/jieba/dict';
import { countBy, range, sortBy, uniq } from 'es-toolkit';

const COMMON_WORDS = 300;
const FILTERED_SHARE = 0.3;

export interface Query {
  kind: 'category' | 'word' | 'long-tail';
  body: { keyword?: string } & Record<string, unknown>;
}

/**
 * Generates distinct queries, each derived from real goods so that it has hits. Of every five, two are category pages,
 * two are common words, and one is a long-tail query of three words from a title.
 */
export function makeQueries(sample: readonly Goods[], count: number): Query[] {
  const jieba = Jieba.withDict(dict);
  const random = new SeededRandom('queries');
  const worded = sample.map((goods) => ({
    goods,
    // The variants' colours are left out, since they would be by far the commonest keywords.
    words: uniq(jieba.cut(goods.title, false)).filter(
      (word) => /^\p{sc=Han}{2,}$/u.test(word) && !goods.attrs.some(({ attrValue }) => attrValue === word),
    ),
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
    const { goods, words } = random.pick(worded);
    const filter = isFiltered && random.pick(filtersFor(goods));
    if (kind === 'category')
      return {
        ...(random.int(0, 3) > 0 ? { category3Id: goods.category3Id } : { category2Id: goods.category2Id }),
        ...filter,
      };
    const usable = kind === 'word' ? words.filter((word) => common.has(word)) : words;
    if (usable.length < (kind === 'word' ? 1 : 3)) return undefined;
    return {
      keyword: uniq(range(kind === 'word' ? 1 : 3).map(() => random.pick(usable))).join(''),
      ...filter,
    };
  };
  const seen = new Set<string>();
  return range(count).map((index): Query => {
    const kind = (['category', 'word', 'category', 'word', 'long-tail'] as const)[index % 5] ?? 'word';
    // Unfiltered pages and words run out, so after 50 duplicates a filter is added to make the query distinct.
    const isFiltered = random.float() < FILTERED_SHARE;
    for (let tries = 0; tries < 10_000; tries++) {
      const body = draw(kind, isFiltered || tries > 50);
      const key = JSON.stringify(body);
      if (!body || seen.has(key)) continue;
      seen.add(key);
      return { kind, body };
    }
    throw new Error('The catalogue is too small for this many distinct queries.');
  });
}

/** Makes every second query group by product, as the storefront's do. */
export function groupHalf(queries: readonly Query[]): Query[] {
  return queries.map(({ kind, body }, index) => ({
    kind,
    body: index % 2 ? { ...body, groupBy: 'spu' } : body,
  }));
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
