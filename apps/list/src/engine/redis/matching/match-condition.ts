import { isInRange, type Condition, type TermCondition } from '@huojia/search/text';
import type { LoadedSegment } from '../columns/loaded-segment';
import { encodeRun } from '../to-document';
import { difference, inAtLeast, intersection, type Docs } from './doc-lists';

const HAN_PAIR = /^\p{sc=Han}{2}$/u;

/**
 * Returns a segment's documents that match the condition, including those that have been replaced.
 * @param among only these are considered
 */
export function matchCondition(condition: Condition, loaded: LoadedSegment, among?: Docs): Docs {
  if (among?.length === 0) return among;
  if ('term' in condition) return matchTerm(condition, loaded, among);
  if ('all' in condition) return matchAll(condition.all, loaded, among);
  if ('any' in condition) {
    const lists = condition.any.map((each) => matchCondition(each, loaded, among));
    return inAtLeast(
      condition.atLeast ?? 1,
      lists.filter(({ length }) => length > 0),
    );
  }
  if ('phrase' in condition) return matchPhrase(condition.phrase, loaded, among);
  const docs = among ?? loaded.columns.docsWithGoods;
  if ('not' in condition) return difference(docs, matchCondition(condition.not, loaded, among));
  const prices = loaded.columns.numbers('priceCents');
  return docs.filter((doc) => isInRange(prices[doc] as number, condition.price));
}

function matchTerm({ field, term, prefix }: TermCondition, { segment }: LoadedSegment, among?: Docs): Docs {
  const docs: number[] = [];
  if (prefix) {
    for (const entry of segment.terms(field))
      if (entry.term.startsWith(term)) entry.postings.forEach((doc) => docs.push(doc));
    return intersection(
      [...new Set(docs)].sort((a, b) => a - b),
      among,
    );
  }
  const postings = segment.postings(field, term);
  if (among) postings?.forEachAmong(among, (index) => docs.push(among[index] as number));
  else postings?.forEach((doc) => docs.push(doc));
  return docs;
}

/** Negations and prices come last, since by themselves they match nearly every document. */
function matchAll(conditions: readonly Condition[], loaded: LoadedSegment, among?: Docs): Docs {
  const isFilter = (condition: Condition): boolean => 'not' in condition || 'price' in condition;
  let docs = among;
  for (const condition of conditions)
    if (!isFilter(condition)) docs = matchCondition(condition, loaded, docs);
  for (const condition of conditions) if (isFilter(condition)) docs = matchCondition(condition, loaded, docs);
  return docs ?? loaded.columns.docsWithGoods;
}

/** Each phrase is matched in every segment. */
const preparedPhrases = new WeakMap<readonly string[], { terms: Condition[]; run: string }>();

/** The index has no positions, so the documents that have all the terms are checked against their stored text. */
function matchPhrase(phrase: readonly string[], loaded: LoadedSegment, among?: Docs): Docs {
  const prepared = preparedPhrases.get(phrase) ?? { terms: termsOfPhrase(phrase), run: encodeRun(phrase) };
  preparedPhrases.set(phrase, prepared);
  return matchAll(prepared.terms, loaded, among).filter((doc) => {
    const document = loaded.stored[doc];
    return document?.goods !== undefined && document.runs.includes(prepared.run);
  });
}

/** Two Han characters are looked up as their bigram, which far fewer documents have. */
function termsOfPhrase(phrase: readonly string[]): Condition[] {
  return phrase.map((token, index) => {
    const pair =
      index + 1 < phrase.length ? token + (phrase[index + 1] ?? '') : (phrase[index - 1] ?? '') + token;
    return { field: 'grams', term: HAN_PAIR.test(pair) ? pair : token };
  });
}
