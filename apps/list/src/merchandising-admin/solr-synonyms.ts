/** Reads and writes Solr's synonyms format: `a, b` are equivalent, and `a => b` goes one way. */
import {
  problemOf,
  MERCHANDISING_LIMITS,
  MerchandisingWord,
  Rejection,
  type SynonymGroup,
} from '@huojia/contracts';
import { textOf } from '@huojia/messages';
import { uniq } from 'es-toolkit';

export type Synonyms = Omit<SynonymGroup, 'id'>;

/** A Chinese keyboard types the full-width comma. A backslash makes the next character part of the word. */
const PIECE = /\\(.)|(=>|[,，])|(.)/gsu;
const SPECIAL = /[\\,，=#]/g;

/** Returns the words on each side of the arrows. */
function splitLine(line: string): string[][] {
  const sides: string[][] = [];
  let words: string[] = [];
  let word = '';
  for (const [, escaped, separator, character] of `${line}\n=>`.matchAll(PIECE)) {
    word += escaped ?? character ?? '';
    if (!separator) continue;
    if (word.trim() !== '') words.push(word.trim());
    word = '';
    if (separator !== '=>') continue;
    sides.push(words);
    words = [];
  }
  return sides;
}

/** A string result says what is wrong with the line. */
function parseLine(line: string): Synonyms[] | string {
  const [left = [], right, ...more] = splitLine(line);
  if (more.length > 0) return 'has more than one =>';
  if (right && (left.length === 0 || right.length === 0)) return 'needs a word on each side of =>';
  for (const word of [...left, ...(right ?? [])]) {
    const [issue] = MerchandisingWord.safeParse(word).error?.issues ?? [];
    const problem = issue && textOf(problemOf(issue), 'en');
    if (problem) return `"${word.slice(0, MERCHANDISING_LIMITS.wordLength).toWellFormed()}" ${problem}`;
  }
  const { wordsPerSynonym } = MERCHANDISING_LIMITS;
  const tooMany = `may have at most ${wordsPerSynonym} words`;
  if (Math.max(left.length, right?.length ?? 0) > wordsPerSynonym) return tooMany;
  // A word always finds itself here, so `a => b` means what Solr writes as `a => a, b`.
  const groups = right
    ? left.map((word) => ({ words: uniq([word, ...right]), oneWay: true }))
    : [{ words: uniq(left), oneWay: false }];
  if (groups.some(({ words }) => words.length > wordsPerSynonym)) return tooMany;
  const useful = groups.filter(({ words }) => words.length > 1);
  return useful.length > 0 ? useful : 'needs two different words, with a comma between them';
}

export function parseSolrSynonyms(text: string): Synonyms[] | Rejection {
  const groups: Synonyms[] = [];
  for (const [index, line] of text
    .toWellFormed()
    .split(/\r\n?|\n/)
    .entries()) {
    if (/^\s*(?:#|$)/.test(line)) continue;
    const parsed = parseLine(line);
    if (typeof parsed === 'string') return new Rejection(`text: line ${index + 1}: ${parsed}`);
    groups.push(...parsed);
    if (groups.length > MERCHANDISING_LIMITS.synonyms)
      return new Rejection(`text: may have at most ${MERCHANDISING_LIMITS.synonyms} groups`);
  }
  return groups;
}

export function formatSolrSynonyms(groups: readonly Synonyms[]): string {
  const lines = groups.map(({ words, oneWay }) => {
    const escaped = words.map((word) => word.replace(SPECIAL, '\\$&').replace(/[\r\n]+/g, ' '));
    return `${oneWay ? `${escaped[0] ?? ''} => ` : ''}${escaped.join(', ')}\n`;
  });
  return lines.join('');
}
