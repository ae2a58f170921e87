import { memoize } from 'es-toolkit';
import type { Word } from '../analysis/dictionary';
import type { GoodsText } from '../analysis/goods-terms';
import { normalisedKey, tokenise, touches } from '../analysis/units';
import type { Lexicon } from '../query/lexicon';
import type { TypedPrefix } from './prefix';
import { PinyinText } from './spoken-text';

/** How much one product's vote for a phrase counts. */
const VOTES = { name: 3, brandAndCategory: 1.5, word: 1, unknownWord: 0.4, nextWord: 0.6 };
/** Characters that form no dictionary word are taken as one unknown word, up to this long. */
const MAX_UNKNOWN_WORD = 3;

type Vote = [text: string, weight: number];

/** Phrases of these goods that complete what was typed, those that most goods hold first. */
export function findCompletions(
  prefix: TypedPrefix,
  goods: readonly GoodsText[],
  lexicon: Lexicon,
): string[] {
  const spoken = memoize((text: string) => new PinyinText(text));
  const folded = memoize((text: string) => normalisedKey(tokenise(text)));
  const tally = new Map<string, { text: string; votes: number }>();
  for (const each of goods) {
    const lightestFirst = votesOf(prefix, each, lexicon, spoken).sort((a, b) => a[1] - b[1]);
    for (const [key, [text, weight]] of new Map(lightestFirst.map((vote) => [folded(vote[0]), vote]))) {
      const earlier = tally.get(key);
      tally.set(key, { text: earlier?.text ?? text, votes: weight + (earlier?.votes ?? 0) });
    }
  }
  return [...tally.values()]
    .filter(({ text }) => text.length > 1 && !repeatsItself(text))
    .sort((a, b) => b.votes - a.votes || a.text.length - b.text.length)
    .map(({ text }) => text);
}

function repeatsItself(text: string): boolean {
  const words = text.toLowerCase().split(' ');
  return new Set(words).size < words.length;
}

function votesOf(
  prefix: TypedPrefix,
  goods: GoodsText,
  lexicon: Lexicon,
  spoken: (text: string) => PinyinText,
): Vote[] {
  const title = spoken(goods.title);
  const words = lexicon.dictionary.split(title.tokens);
  const [brand = '', category = ''] = [goods.brand, goods.categories.at(-1) ?? ''].map(firstName);
  const names: Vote[] = [
    [category, VOTES.name],
    [brand, VOTES.name],
    [`${brand} ${category}`.trim(), VOTES.brandAndCategory],
  ];
  // The longest tail that this product completes: a shorter one would repeat part of what was typed.
  for (const { head, key } of prefix.tails) {
    const votes = [
      ...names.filter(([name]) => spoken(name).matchPrefix(key, 0) > 0),
      ...completeInTitle(key, title, words, lexicon),
    ];
    if (votes.length > 0) return votes.map(([text, weight]) => [head + text, weight]);
  }
  return [];
}

/** 华为, of 华为（HUAWEI）. */
function firstName(name: string): string {
  return name.replace(/\s*[(（].*/s, '');
}

/** From the start of a word to the end of the one that the key reaches into, and again with the next word. */
function completeInTitle(key: string, title: PinyinText, words: readonly Word[], lexicon: Lexicon): Vote[] {
  const ends: number[] = [];
  for (const word of words) ends.push((ends.at(-1) ?? 0) + word.length);
  const isStop = (at: number): boolean => lexicon.isStopWord(words[at] ?? []);
  const isLoose = (at: number): boolean =>
    words[at]?.length === 1 && words[at][0]?.kind === 'han' && !isStop(at);
  const runsOn = (at: number): boolean => {
    const [last, next] = [words[at]?.at(-1), words[at + 1]?.[0]];
    return last !== undefined && next !== undefined && touches(last, next);
  };

  const votes: Vote[] = [];
  for (let first = 0; first < words.length; first += 1) {
    const from = ends[first - 1] ?? 0;
    const reach = title.matchPrefix(key, from);
    if (reach === 0 || isStop(first)) continue;
    let last = ends.findIndex((end) => end >= from + reach);
    while (isLoose(last) && isLoose(last + 1) && runsOn(last) && (ends[last] ?? 0) - from < MAX_UNKNOWN_WORD)
      last += 1;

    const weight = isLoose(first) || isLoose(last) ? VOTES.unknownWord : VOTES.word;
    votes.push([title.slice(from, ends[last] ?? from), weight]);
    // A lone character that runs on is the start of a word that the dictionary lacks.
    const next = last + 1;
    if (next < words.length && !isStop(next) && !(isLoose(next) && runsOn(next))) {
      votes.push([title.slice(from, ends[next] ?? from), weight * VOTES.nextWord]);
    }
  }
  return votes;
}
