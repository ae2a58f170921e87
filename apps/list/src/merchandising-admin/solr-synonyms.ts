/** Reads and writes Solr's synonyms format: `a, b` are equivalent, and `a => b` goes one way. */
import { MERCHANDISING_LIMITS, MerchandisingWord, Rejection, type SynonymGroup } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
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

function checkWord(word: string, line: number): Problem | undefined {
  if (MerchandisingWord.safeParse(word).success) return undefined;
  const max = MERCHANDISING_LIMITS.wordLength;
  const characters = Array.from(word);
  return characters.length > max
    ? problem('synonymsFile.longWord', { line, word: characters.slice(0, max).join(''), max })
    : problem('synonymsFile.unsearchable', { line, word });
}

function parseLine(text: string, line: number): Synonyms[] | Problem {
  const [left = [], right, ...more] = splitLine(text);
  if (more.length > 0) return problem('synonymsFile.manyArrows', { line });
  if (right && (left.length === 0 || right.length === 0)) return problem('synonymsFile.emptySide', { line });
  for (const word of [...left, ...(right ?? [])]) {
    const badWord = checkWord(word, line);
    if (badWord) return badWord;
  }
  const { wordsPerSynonym } = MERCHANDISING_LIMITS;
  const tooMany = problem('synonymsFile.tooManyWords', { line, max: wordsPerSynonym });
  if (Math.max(left.length, right?.length ?? 0) > wordsPerSynonym) return tooMany;
  // A word always finds itself here, so `a => b` means what Solr writes as `a => a, b`.
  const groups = right
    ? left.map((word) => ({ words: uniq([word, ...right]), oneWay: true }))
    : [{ words: uniq(left), oneWay: false }];
  if (groups.some(({ words }) => words.length > wordsPerSynonym)) return tooMany;
  const useful = groups.filter(({ words }) => words.length > 1);
  return useful.length > 0 ? useful : problem('synonymsFile.oneWord', { line });
}

export function parseSolrSynonyms(text: string): Synonyms[] | Rejection {
  const groups: Synonyms[] = [];
  for (const [index, line] of text
    .toWellFormed()
    .split(/\r\n?|\n/)
    .entries()) {
    if (/^\s*(?:#|$)/.test(line)) continue;
    const parsed = parseLine(line, index + 1);
    if (!Array.isArray(parsed)) return new Rejection({ ...parsed, field: 'text' });
    groups.push(...parsed);
    if (groups.length > MERCHANDISING_LIMITS.synonyms)
      return new Rejection(
        problem('synonymsFile.tooManyGroups', { max: MERCHANDISING_LIMITS.synonyms }, 'text'),
      );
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
