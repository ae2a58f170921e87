import { uniqBy } from 'es-toolkit';
import type { Query } from './queries';
import type { Rival } from './rivals/rivals';
import type { SearchClient, SearchPage } from './search-client';

const CHECKED_QUERIES = 150;
const PAGE_SIZE = 20;
/** The rivals stop counting hits here, which is the engine's default. */
const RIVALS_MAX_TOTAL = 10_000;
/** A rival's segmenter may cut a word differently in a title, but one that seldom finds anything is fast for nothing. */
const MIN_SHARE_OF_WORDS_FOUND = 0.9;

/**
 * Checks that all systems agree on a category's total, and that their top hit for a word has it in its title. Ours must
 * pass as a literal search, and also as it is measured, where an interpretation may put other goods first.
 */
export async function verifyResults(
  ours: SearchClient,
  rivals: readonly Rival[],
  queries: readonly Query[],
): Promise<void> {
  const checked = queries.slice(0, CHECKED_QUERIES);
  const totals = new Map<Query, number>();
  for (const query of checked) totals.set(query, await verifyOurs(ours, query));
  for (const rival of rivals) await verifyRival(rival, totals);
}

/** Returns the number of SKUs that match as typed. */
async function verifyOurs(ours: SearchClient, query: Query): Promise<number> {
  const { groupBy, ...body } = query.body;
  const literal = await ours.search({ ...body, literal: true });
  const matchesAsTyped = (page: SearchPage): boolean =>
    ({
      category: page.total > 0 && page.total === literal.total,
      word: hasWordFirst(page, query),
      'long-tail': page.total > 0,
    })[query.kind];
  check('Our literal search', query, literal, matchesAsTyped(literal));

  const understood = await ours.search(body);
  // Understanding one word may add goods and never hides any. Among three words, one may rule another out.
  const hidesNothing = query.kind !== 'word' || understood.total >= literal.total;
  const isInterpreted = Boolean(understood.interpretation?.length);
  check('Our search', query, understood, hidesNothing && (isInterpreted || matchesAsTyped(understood)));

  if (groupBy) {
    const grouped = await ours.search(query.body);
    const products = uniqBy(grouped.goodsList, ({ spuId }) => spuId).length;
    const productsSeen = uniqBy(understood.goodsList, ({ spuId }) => spuId).length;
    const isInRange = grouped.total >= productsSeen && grouped.total <= understood.total;
    check('Our grouped search', query, grouped, products === grouped.goodsList.length && isInRange);
  }
  return literal.total;
}

async function verifyRival(
  { name, label, client }: Rival,
  totals: ReadonlyMap<Query, number>,
): Promise<void> {
  const foundWords: boolean[] = [];
  for (const [query, total] of totals) {
    const page = await client.search(query.body);
    if (query.kind === 'word') foundWords.push(hasWordFirst(page, query));
    const isRight = {
      category: Math.min(page.total, RIVALS_MAX_TOTAL) === Math.min(total, RIVALS_MAX_TOTAL),
      // Meilisearch indexes Chinese by its pinyin, so its top hit may have a homophone of the word.
      word: page.total === 0 || hasWordFirst(page, query) || name === 'meilisearch',
      // A rival that needs every word that its segmenter sees often finds nothing.
      'long-tail': true,
    }[query.kind];
    check(label, query, page, isRight);
  }
  const found = foundWords.filter(Boolean).length;
  if (found < MIN_SHARE_OF_WORDS_FOUND * foundWords.length)
    throw new Error(
      `The top hit of ${label} had the word in only ${found} of ${foundWords.length} searches.`,
    );
}

function hasWordFirst({ goodsList }: SearchPage, { body }: Query): boolean {
  return goodsList[0]?.title.includes(body.keyword ?? '') ?? false;
}

function check(label: string, { body }: Query, { total, goodsList }: SearchPage, isRight: boolean): void {
  if (isRight && goodsList.length === Math.min(total, PAGE_SIZE)) return;
  throw new Error(
    `${label} returned a wrong result for ${JSON.stringify(body)}: ${total} goods, and first ${goodsList[0]?.title ?? 'none'}.`,
  );
}
