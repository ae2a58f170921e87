import { uniqBy } from 'es-toolkit';
import { continuesPhrase, normalisedKey, tokenise, type Token } from '../analysis/tokeniser';
import type { GoodsText } from '../goods/goods-analyser';
import type { ParsedQuery, QueryPart } from '../query/parsed-query';
import { findMeasures } from '../tagging/find-measures';
import { TokenText } from '../tagging/token-text';
import { PinyinText } from './pinyin-text';

/**
 * Rewrites a query in the script, case and spacing that these goods use, without its stop words and repeated words.
 * Words that are adjacent in the goods keep their spacing, and others are separated by a space. Returns undefined if
 * the goods lack one of the query's words.
 */
export function toCatalogueSpelling(query: ParsedQuery, sample: readonly GoodsText[]): string | undefined {
  const texts = sample
    .flatMap((goods) => [
      goods.title,
      goods.brand,
      ...goods.categories,
      ...goods.attributes.map(({ value }) => value),
      ...goods.codes,
    ])
    .map((text) => new PinyinText(text));
  const parts = uniqBy(query.parts, ({ words }) => normalisedKey(words.flat()));

  // This is a greedy longest match: it tries all of the remaining parts as one phrase, then one part fewer, and so on.
  const phrases: string[] = [];
  let start = 0;
  let end = parts.length;
  while (start < parts.length) {
    const phrase = findParts(texts, parts.slice(start, end));
    if (phrase === undefined) {
      end -= 1;
      if (end === start) return undefined;
    } else {
      phrases.push(phrase);
      start = end;
      end = parts.length;
    }
  }
  return phrases.length > 0 ? phrases.join(' ') : undefined;
}

function findParts(texts: readonly PinyinText[], parts: readonly QueryPart[]): string | undefined {
  // A single part may occur only as one of its expansions, such as a synonym.
  const expansions = parts.length === 1 ? (parts[0]?.expansions ?? []) : [];
  const variants = [
    parts.flatMap(({ words }) => words.flat()),
    ...expansions.map(({ text }) => tokenise(text)),
  ];
  const found = variants.map((tokens) => findTokens(texts, tokens)).find((each) => each !== undefined);
  return found ?? findEqualMeasure(texts, variants[0] ?? []);
}

/** Finds the same quantity in another unit, as 128GB is for 128g. */
function findEqualMeasure(texts: readonly PinyinText[], wanted: readonly Token[]): string | undefined {
  const typed = findMeasures(new TokenText('', wanted)).find(
    ({ start, end }) => end - start === wanted.length,
  );
  if (!typed) return undefined;
  for (const text of texts) {
    const equal = findMeasures(new TokenText(text.text, text.tokens)).find(({ canonical }) =>
      canonical.some((form) => typed.canonical.includes(form)),
    );
    if (equal) return text.slice(equal.start, equal.end);
  }
  return undefined;
}

/** Looks for the same letters in any spacing, and then for the same stems. */
function findTokens(texts: readonly PinyinText[], wanted: readonly Token[]): string | undefined {
  for (const form of ['text', 'term'] as const) {
    const key = wanted.map((token) => token[form]).join('');
    for (const text of texts) {
      for (const start of text.tokens.keys()) {
        const end = matchKey(key, form, text.tokens, start);
        if (end !== undefined) return text.slice(start, end);
      }
    }
  }
  return undefined;
}

/** Returns the end position of the tokens from `start` that spell exactly the key, if they do. */
function matchKey(
  key: string,
  form: 'text' | 'term',
  tokens: readonly Token[],
  start: number,
): number | undefined {
  let matchedLength = 0;
  let previous: Token | undefined;
  for (let position = start; position < tokens.length; position += 1) {
    const token = tokens[position] as Token;
    if (!key.startsWith(token[form], matchedLength)) return undefined;
    if (previous && !continuesPhrase(previous, token)) return undefined;
    matchedLength += token[form].length;
    if (matchedLength === key.length) return position + 1;
    previous = token;
  }
  return undefined;
}
