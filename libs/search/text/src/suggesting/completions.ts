/**
 * Extracts autocomplete suggestions from a sample of matching goods. Each product votes for the phrases in
 * its text.
 */
import { memoize } from 'es-toolkit';
import type { Word } from '../analysis/dictionary';
import { continuesWord, normalisedKey, tokenise } from '../analysis/tokeniser';
import type { GoodsText } from '../goods/goods-analyser';
import type { Lexicon } from '../lexicon/lexicon';
import { PinyinText } from './pinyin-text';
import type { TypedPrefix } from './typed-prefix';

/**
 * The weight of one product's vote for each kind of phrase. `nextWord` scales the vote for a phrase that is
 * extended.
 */
const VOTE_WEIGHTS = { name: 3, brandAndCategory: 1.5, word: 1, unknownWord: 0.4, nextWord: 0.6 };
/** Adjacent characters that form no dictionary word are treated as one unknown word, up to this length. */
const MAX_UNKNOWN_WORD_LENGTH = 3;

interface Vote {
  text: string;
  weight: number;
}

/** Returns the phrases of these goods that complete the prefix, those with the most votes first. */
export function findCompletions(
  prefix: TypedPrefix,
  sample: readonly GoodsText[],
  lexicon: Lexicon,
): string[] {
  const toPinyinText = memoize((text: string) => new PinyinText(text));
  const toKey = memoize((text: string) => normalisedKey(tokenise(text)));
  const totals = new Map<string, Vote>();
  for (const goods of sample) {
    // A product votes once for each phrase. Its heaviest vote is the last, and so is the one that the map keeps.
    const lightestFirst = collectVotes(prefix, goods, lexicon, toPinyinText).sort(
      (a, b) => a.weight - b.weight,
    );
    for (const [key, vote] of new Map(lightestFirst.map((vote) => [toKey(vote.text), vote]))) {
      const total = totals.get(key);
      totals.set(key, { text: total?.text ?? vote.text, weight: vote.weight + (total?.weight ?? 0) });
    }
  }
  return [...totals.values()]
    .filter(({ text }) => text.length > 1 && !hasRepeatedWord(text))
    .sort((a, b) => b.weight - a.weight || a.text.length - b.text.length)
    .map(({ text }) => text);
}

function hasRepeatedWord(text: string): boolean {
  const words = text.toLowerCase().split(' ');
  return new Set(words).size < words.length;
}

function collectVotes(
  prefix: TypedPrefix,
  goods: GoodsText,
  lexicon: Lexicon,
  toPinyinText: (text: string) => PinyinText,
): Vote[] {
  const title = toPinyinText(goods.title);
  const words = lexicon.dictionary.split(title.tokens);
  const brand = withoutBrackets(goods.brand);
  const category = withoutBrackets(goods.categories.at(-1) ?? '');
  const names: Vote[] = [
    { text: category, weight: VOTE_WEIGHTS.name },
    { text: brand, weight: VOTE_WEIGHTS.name },
    { text: `${brand} ${category}`.trim(), weight: VOTE_WEIGHTS.brandAndCategory },
  ];
  // Only the longest tail that this product completes counts. A shorter one would repeat part of what was typed.
  for (const { head, key } of prefix.tails) {
    const votes = [
      ...names.filter(({ text }) => toPinyinText(text).matchPrefix(key, 0) > 0),
      ...completeFromTitle(key, title, words, lexicon),
    ];
    if (votes.length > 0) return votes.map(({ text, weight }) => ({ text: head + text, weight }));
  }
  return [];
}

/** Shortens a name such as 华为（HUAWEI） to 华为. */
function withoutBrackets(name: string): string {
  return name.replace(/\s*[(（].*/s, '');
}

/**
 * Wherever the key matches from the start of a word, votes for the text up to the end of the last word that it touches,
 * and for that text with the next word.
 */
function completeFromTitle(key: string, title: PinyinText, words: readonly Word[], lexicon: Lexicon): Vote[] {
  // The token position just after each word.
  const wordEnds: number[] = [];
  for (const word of words) wordEnds.push((wordEnds.at(-1) ?? 0) + word.length);
  const isStopWord = (index: number): boolean => lexicon.isStopWord(words[index] ?? []);
  const isLoneCharacter = (index: number): boolean =>
    words[index]?.length === 1 && words[index][0]?.kind === 'han' && !isStopWord(index);
  // A lone character with no gap after it is probably the start of a word that the dictionary lacks.
  const startsUnknownWord = (index: number): boolean => {
    const character = words[index]?.at(-1);
    const following = words[index + 1]?.[0];
    return isLoneCharacter(index) && !!character && !!following && continuesWord(character, following);
  };

  const votes: Vote[] = [];
  for (let first = 0; first < words.length; first += 1) {
    const start = wordEnds[first - 1] ?? 0;
    const matchLength = title.matchPrefix(key, start);
    if (matchLength === 0 || isStopWord(first)) continue;
    let last = wordEnds.findIndex((end) => end >= start + matchLength);
    while (
      startsUnknownWord(last) &&
      isLoneCharacter(last + 1) &&
      (wordEnds[last] ?? 0) - start < MAX_UNKNOWN_WORD_LENGTH
    )
      last += 1;

    const weight =
      isLoneCharacter(first) || isLoneCharacter(last) ? VOTE_WEIGHTS.unknownWord : VOTE_WEIGHTS.word;
    votes.push({ text: title.slice(start, wordEnds[last] ?? start), weight });
    const next = last + 1;
    if (next < words.length && !isStopWord(next) && !startsUnknownWord(next))
      votes.push({
        text: title.slice(start, wordEnds[next] ?? start),
        weight: weight * VOTE_WEIGHTS.nextWord,
      });
  }
  return votes;
}
