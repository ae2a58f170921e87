import { uniq } from 'es-toolkit';
import { pinyinByToken } from '../analysis/pinyin';
import { splitIntoRuns, tokenise, type Token } from '../analysis/tokeniser';
import { allOf, anyOf, phraseOf, type Condition } from '../clauses/condition';
import { clausesForToken, scoringClause, WEIGHTS, type ScoringClause } from '../clauses/scoring-clause';
import { limitExpansions } from './limit-expansions';
import type { Expansion, ParsedQuery, QueryPart } from './parsed-query';
import { segmentPinyin, type Segmentation } from './segment-pinyin';
import type { Vocabulary } from './vocabulary';

const INITIALS = /^[a-z]{2,8}$/;

/** The syllables that may come just before and just after a token, whether typed as pinyin or as characters. */
interface AdjacentSyllables {
  before: string[];
  after: string[];
}

/**
 * Adds expansions that match the query's letters as pinyin or as pinyin initials. Returns the same object if there are
 * none. Han characters are never expanded to their homophones here, because 景点 (scenic spot) is not an exact match for
 * 经典 (classic), although both are `jingdian`.
 */
export function expandPinyin(query: ParsedQuery, vocabulary: Vocabulary): ParsedQuery {
  const { tokens } = query;
  const hanSyllables = pinyinByToken(tokens);
  const segmentations = tokens.map((token) =>
    token.kind === 'letters' ? segmentPinyin(token.text, vocabulary.known) : [],
  );

  const syllablesBeside = (position: number, direction: 1 | -1): string[] => {
    const neighbour = tokens[position + direction];
    const hanSyllable = neighbour && hanSyllables.get(neighbour);
    if (hanSyllable)
      return tokens[Math.max(position, position + direction)]?.hasGapBefore ? [] : [hanSyllable];
    return edgeSyllables(segmentations[position + direction] ?? [], direction > 0 ? 0 : -1);
  };
  const expandToken = (token: Token): Expansion[] => {
    const position = tokens.indexOf(token);
    const adjacent = { before: syllablesBeside(position, -1), after: syllablesBeside(position, 1) };
    const expansions = (segmentations[position] ?? []).map((pieces) => pinyinExpansion(pieces, adjacent));
    const mayBeInitials = INITIALS.test(token.text) && vocabulary.unknown.has(token.text);
    return mayBeInitials ? [...expansions, initialsExpansion(token.text)] : expansions;
  };

  const addedByPart = query.parts.map(({ words }) => expandPart(words.flat(), expandToken));
  if (addedByPart.flat().length === 0) return query;
  // Pinyin goes straight after the part as written, so that synonyms cannot use up the budget before it.
  const parts = query.parts.map((part, index): QueryPart => ({
    ...part,
    expansions: part.expansions.toSpliced(1, 0, ...(addedByPart[index] ?? [])),
  }));
  return { ...query, parts: limitExpansions(parts) };
}

/** Returns the distinct first (0) or last (-1) syllables of the segmentations. */
function edgeSyllables(segmentations: readonly Segmentation[], edge: 0 | -1): string[] {
  const pieces = segmentations.flatMap((segmentation) => segmentation.at(edge) ?? []);
  return uniq(pieces.filter(({ isSyllable }) => isSyllable).map(({ text }) => text));
}

/** A part may mix pinyin with a model name or a number, as `hongmi30` and `5haodianchi` do. */
function expandPart(tokens: readonly Token[], expandToken: (token: Token) => Expansion[]): Expansion[] {
  const [first] = tokens;
  if (first && tokens.length === 1) return expandToken(first);
  const byToken = new Map(
    tokens.map((token) => [token, expandToken(token).filter(({ kind }) => kind === 'pinyin')]),
  );
  const expansions = [...byToken.values()].flat();
  if (expansions.length === 0) return [];

  const isLiteral = (token: Token): boolean => byToken.get(token)?.length === 0;
  const runs = splitIntoRuns(tokens, (previous, token) => isLiteral(previous) && isLiteral(token)).map(
    (run) => {
      const alternatives = run.flatMap((token) => byToken.get(token) ?? []);
      return {
        text: alternatives[0]?.text ?? run.map(({ text }) => text).join(''),
        condition: anyOf([phraseOf(run), ...alternatives.map(({ condition }) => condition)]),
      };
    },
  );
  return [
    {
      kind: 'pinyin',
      text: runs.map(({ text }) => text).join(' '),
      condition: allOf(runs.map(({ condition }) => condition)),
      scoringClauses: expansions.flatMap(({ scoringClauses }) => scoringClauses),
    },
  ];
}

/** Pinyin shows no word boundaries, so each syllable must match in a bigram with either of its neighbours. */
function pinyinExpansion(pieces: Segmentation, adjacent: AdjacentSyllables): Expansion {
  const syllablesAt = (index: number, outsideToken: string[]): string[] => {
    const piece = pieces[index];
    if (!piece) return outsideToken;
    return piece.isSyllable ? [piece.text] : [];
  };
  const conditions: Condition[] = [];
  const scoringClauses: ScoringClause[] = [];
  for (const [index, { text, isSyllable }] of pieces.entries()) {
    if (!isSyllable) {
      const tokens = tokenise(text);
      const boost = text.length > 1 ? 1 : WEIGHTS.strayLetter;
      conditions.push(phraseOf(tokens));
      scoringClauses.push(...tokens.flatMap((token) => clausesForToken(token, boost)));
      continue;
    }
    const bigrams = [
      ...syllablesAt(index - 1, adjacent.before).map((before) => before + text),
      ...syllablesAt(index + 1, adjacent.after).map((after) => text + after),
    ];
    const asPinyin = (bigrams.length > 0 ? bigrams : [text]).map((term): Condition => ({
      field: 'sounds',
      term,
    }));
    // The syllables a, e and o may also be plain letters, as in `weishengsue` for 维生素E.
    const asLetter = text.length === 1 ? [phraseOf(tokenise(text))] : [];
    conditions.push(anyOf([...asPinyin, ...asLetter]));
    scoringClauses.push(
      scoringClause('sounds', text, WEIGHTS.syllable),
      ...bigrams.map((bigram) => scoringClause('sounds', bigram, WEIGHTS.syllableBigram)),
    );
  }
  return {
    kind: 'pinyin',
    text: pieces.map(({ text }) => text).join(' '),
    condition: allOf(conditions),
    scoringClauses,
  };
}

function initialsExpansion(term: string): Expansion {
  return {
    kind: 'initials',
    text: term,
    condition: { field: 'initials', term },
    scoringClauses: [scoringClause('initials', term, WEIGHTS.initials)],
  };
}
