import type { Goods } from '@huojia/contracts';
import { SeededRandom } from '@huojia/platform/runtime';
import {
  buildExactPlan,
  Dictionary,
  interpret,
  Lexicon,
  parseQuery,
  type GoodsText,
} from '@huojia/search/text';
import { mean } from 'es-toolkit';
import { atMost, percentile, type Measurement } from '../scenario';
import type { Query } from './queries';
import { eachOnce, type SearchClient } from './search-client';

const KEYWORD_QUERIES = 500;
const WARM_UP_ROUNDS = 4;
const ROUNDS = 3;
const MAX_SHARE = 0.1;
/** These two are as in list. */
const DEFAULT_STOP_WORDS = ['的', 'and', 'for', 'of', 'the', 'with'];
const HITS_FOR_INTERPRETATION = 5;

const COLOURS = ['黑色', '白色', '红色', '藏青色', '粉色'];
const SIZES = ['XL', '42码', '1米8', '500ml', '十斤', '150x200cm'];
const PRICES = ['500元以下', '一百到三百块', '低于99元', '两千元以上', 'under $50'];
const EXCLUSIONS = ['不要灰色', '不含糖', '不带电池', '非进口', 'without bluetooth'];
const PRODUCT_TYPES = ['手机', '外套', '跑步鞋', '保温杯', '床垫', '手机壳', 'headphones'];

/**
 * Compares the time to understand a keyword with the time of a whole search, which includes it.
 * @param list an instance of list with no result cache
 */
export async function measureUnderstanding(
  list: SearchClient,
  queries: readonly Query[],
  skus: number,
): Promise<Measurement[]> {
  const lexicon = new Lexicon(new Dictionary(), DEFAULT_STOP_WORDS);
  const random = new SeededRandom('modifiers');
  const plain = queries.filter(({ body }) => body.keyword).slice(0, KEYWORD_QUERIES);
  const modified = plain.map((query) => withModifiers(query, random));

  const shownFor = new Map<Query, GoodsText[]>();
  for (const query of [...plain, ...modified]) {
    const { goodsList } = await list.search(query.body);
    shownFor.set(query, goodsList.slice(0, HITS_FOR_INTERPRETATION).map(textOf));
  }
  const timeUnderstanding = (query: Query): number => {
    const startedAt = performance.now();
    const parsed = parseQuery(query.body.keyword ?? '', lexicon);
    buildExactPlan(parsed);
    interpret(parsed, undefined, shownFor.get(query) ?? [], lexicon.dictionary);
    return performance.now() - startedAt;
  };
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    await list.run(eachOnce([...plain, ...modified]));
    for (const query of [...plain, ...modified]) timeUnderstanding(query);
  }

  const measure = async (set: readonly Query[]): Promise<{ understanding: number; search: number }> => {
    const understanding: number[] = [];
    const searches: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      // The two alternate, because a tight loop would keep the CPU's caches warmer than they are in list.
      for (const query of set) {
        understanding.push(timeUnderstanding(query));
        searches.push(...(await list.run(eachOnce([query]), 1)).times);
      }
    }
    return { understanding: mean(understanding), search: percentile(searches, 50) };
  };
  const times = {
    'plain keywords': await measure(plain),
    'keywords with modifiers': await measure(modified),
  };
  const both = Object.values(times);
  // Modifiers often lead to the fallback's further requests, and those must not make the share look smaller.
  const share =
    mean(both.map(({ understanding }) => understanding)) / Math.min(...both.map(({ search }) => search));
  return [
    ...Object.entries(times).flatMap(([name, { understanding, search }]) => [
      atMost(`mean µs to understand ${name}, at ${skus}`, 1000 * understanding),
      atMost(`p50 in ms for one client's uncached searches for ${name}, at ${skus}`, search),
    ]),
    atMost(`understanding's share of an uncached search's time, at ${skus}`, share, MAX_SHARE),
  ];
}

/** Adds one to three of a colour, a size, a price and an exclusion. Half also get a product type. */
function withModifiers({ kind, body }: Query, random: SeededRandom): Query {
  const chosen = random.sample([COLOURS, SIZES, PRICES, EXCLUSIONS], random.int(1, 3));
  const oneOf = (phrases: string[]): string => (chosen.includes(phrases) ? random.pick(phrases) : '');
  const productType = random.float() < 0.5 ? random.pick(PRODUCT_TYPES) : '';
  const words = [
    oneOf(COLOURS) + (body.keyword ?? '') + productType,
    ...[SIZES, PRICES, EXCLUSIONS].map(oneOf),
  ];
  return { kind, body: { ...body, keyword: words.filter(Boolean).join(' ') } };
}

function textOf({ spuId, title, tmName, category1Name, category2Name, category3Name }: Goods): GoodsText {
  const categories = [category1Name, category2Name, category3Name];
  return { spuId, title, brand: tmName ?? '', categories, attributes: [], codes: [] };
}
