import { uniqBy } from 'es-toolkit';
import type { Token } from '../analysis/tokeniser';
import type { Condition } from '../clauses/condition';
import type { Lexicon } from '../lexicon/lexicon';
import { builtInTaxonomy } from '../taxonomy/taxonomy';
import { parseQuery } from './parse-query';
import { letterTokensOf, type ParsedQuery } from './parsed-query';
import type { Vocabulary } from './vocabulary';

const MIN_PREFIX_LENGTH = 2;
const MAX_CANDIDATES = 6;

export interface Respelling {
  query: ParsedQuery;
  /** Matches the goods of the type that it names. */
  isOfType: Condition;
}

/**
 * Corrects the word that names the product, if it is misspelt (`hedphones`) or still being typed (`phone ch`), so that
 * related goods are of the right type. Returns the corrections that give the query another type, likeliest first.
 */
export function respellQuery(query: ParsedQuery, vocabulary: Vocabulary, lexicon: Lexicon): Respelling[] {
  const { text, understanding } = query;
  if (understanding.isLiteral) return [];
  const keywords = letterTokensOf(query)
    .toReversed()
    .flatMap((token) =>
      [
        ...completeLastWord(token, query),
        ...(vocabulary.typoCorrections.get(token.text)?.slice(0, 1) ?? []),
      ].map((word) => text.original.slice(0, token.start) + word + text.original.slice(token.end)),
    );
  const respelt = keywords.slice(0, MAX_CANDIDATES).flatMap((keyword) => {
    const candidate = parseQuery(keyword, lexicon, {
      skipsAmbiguousPrices: understanding.prices.length === 0,
    });
    const { wanted } = candidate.understanding;
    return wanted && wanted.label !== understanding.wanted?.label ? { query: candidate, wanted } : [];
  });
  return uniqBy(respelt, ({ wanted }) => wanted.label).map((each) => ({
    query: each.query,
    isOfType: each.wanted.condition,
  }));
}

/** Returns the words that make a longer name of the type before them, as "case" does after "phone" and "iphone". */
function completeLastWord(token: Token, { tokens, understanding: { wanted } }: ParsedQuery): string[] {
  if (token !== tokens.at(-1) || wanted?.end !== tokens.length - 1 || token.text.length < MIN_PREFIX_LENGTH)
    return [];
  const taxonomy = builtInTaxonomy();
  const names = wanted.ids
    .flatMap((id) => taxonomy.types.get(id)?.names ?? [])
    .filter((name) => /^[a-z]/.test(name));
  const words = names.flatMap((name) =>
    taxonomy.findLongerNames(`${name} ${token.text}`).map((longer) => longer.slice(name.length + 1)),
  );
  return [...new Set(words)].sort((a, b) => a.length - b.length);
}
