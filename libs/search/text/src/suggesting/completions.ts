/** Chooses autocomplete suggestions from a sample of matching goods. Each product votes for its phrases. */
import { groupBy, maxBy, sumBy, uniqBy } from 'es-toolkit';
import type { Dictionary } from '../analysis/dictionary';
import type { GoodsText } from '../goods/goods-analyser';
import { collectVotes, type Vote } from './collect-votes';
import { identityOf } from './match-phrase';
import { phrasesOfProduct } from './product-phrases';
import type { TypedPrefix } from './typed-prefix';

/** For a completion of only the end of the input, when all of it can be completed too. */
const SHORTER_TAIL_WEIGHT = 0.2;
/** An accessory has at most this share of the score of the product that it names. */
const MAX_SHARE_OF_PRODUCT = 0.6;
/** A phrase with a smaller share of the best score is more likely to be a coincidence than a wish. */
const MIN_SHARE_OF_BEST = 0.03;
/** Fallbacks are offered only when there are fewer other phrases than this. */
const ENOUGH_PHRASES = 3;

interface Candidate extends Vote {
  score: number;
}

/** Returns the whole things to search for that complete the prefix, best first. */
export function findCompletions(
  prefix: TypedPrefix,
  sample: readonly GoodsText[],
  dictionary: Dictionary,
): string[] {
  const votes: Vote[] = [];
  let undecided = sample.map((goods) => phrasesOfProduct(goods, dictionary));
  for (const tail of prefix.tails) {
    const isCompleted = votes.some(({ isFallback }) => !isFallback);
    // Where the shopper typed no space, a longer tail that can be completed shows that the head is no word.
    if (isCompleted && !/\s$/.test(tail.head)) continue;
    const factor = isCompleted ? SHORTER_TAIL_WEIGHT : 1;
    undecided = undecided.filter((product) => {
      const own = collectVotes(tail, product);
      votes.push(...own.map((vote) => ({ ...vote, weight: vote.weight * factor })));
      return own.every(({ isFallback }) => isFallback);
    });
  }
  const ranked = putProductsFirst(countVotes(votes)).sort(
    (a, b) => b.score - a.score || a.text.length - b.text.length,
  );
  const minScore = MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
  const likely = ranked.filter(({ score }) => score >= minScore);
  const best = likely.filter(({ isFallback }) => !isFallback);
  const chosen =
    best.length >= ENOUGH_PHRASES ? best : [...best, ...likely.filter(({ isFallback }) => isFallback)];
  return uniqBy(
    chosen.map(({ text }) => text),
    identityOf,
  );
}

/** Synonyms pool their votes, and the wording with the most weight stands for them all. */
function countVotes(votes: readonly Vote[]): Candidate[] {
  return Object.values(groupBy(votes, ({ meaning }) => `:${meaning}`)).map((same) => {
    const wordings = Object.values(groupBy(same, ({ text }) => `:${text}`));
    const [winner] = maxBy(wordings, (each) => sumBy(each, ({ weight }) => weight)) as [Vote];
    const productCount = new Set(same.map(({ product }) => product)).size;
    return {
      ...winner,
      isFallback: same.every(({ isFallback }) => isFallback),
      score: Math.max(...same.map(({ weight }) => weight)) * Math.sqrt(productCount),
    };
  });
}

/** However many cases a shop has, "iPhone 7" comes before "iPhone 7 case", and 手机 before 手机壳. */
function putProductsFirst(candidates: readonly Candidate[]): Candidate[] {
  const products = candidates.filter(({ product, isFallback }) => !product.isAccessory && !isFallback);
  return candidates.map((candidate) => {
    if (!candidate.product.isAccessory) return candidate;
    const named = products.filter(({ text }) => identityOf(candidate.text).includes(identityOf(text)));
    const limits = named.map(({ score }) => score * MAX_SHARE_OF_PRODUCT);
    return { ...candidate, score: Math.min(candidate.score, ...limits) };
  });
}
