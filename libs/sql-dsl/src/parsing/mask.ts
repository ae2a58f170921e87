/**
 * Checks a query's limits, and hides from the parser what it reads wrongly: escapes in strings, comments and MATCH.
 * Every character keeps its place, so that the position of a syntax error holds.
 */
import { SqlError, unsupported } from '../sql-error';

const MAX_BYTES = 65_536;
const MAX_DEPTH = 50;
/** The engines refuse a query of more than 1,024 clauses. */
const MAX_OPERATORS = 500;
/** A string is replaced by one character, counted from here, that tells which it was. */
const FIRST_MARK = 0x3400;

const OPAQUE =
  /'(?:[^'\\]|\\[^]|'')*'|"(?:[^"\\]|\\[^]|"")*"|`[^`]*`|\/\*[^]*?(?:\*\/|$)|(?:#|--(?=\s|$))[^\n]*|['"`]/g;
const ESCAPES: Partial<Record<string, string>> = {
  ...{ 0: '\0', b: '\b', n: '\n', r: '\r', t: '\t', Z: '\x1a' },
  ...{ '%': '\\%', _: '\\_' },
};
const FULL_TEXT = /\bmatch\s*\(([^()]*)\)\s*against\s*\((\s*'[^']*'\s*)(in\s+natural\s+language\s+mode)?/gi;

const REFUSED: [RegExp, string, string?][] = [
  [/\bjoin\b/i, 'A join'],
  [/\b(union|intersect|except)\b/i, 'UNION, INTERSECT or EXCEPT'],
  [/\bselect\b[^]*\bselect\b/i, 'A subquery'],
  [/\bover\s*\(/i, 'A window function'],
  [/\bwith\s+rollup\b/i, 'WITH ROLLUP'],
  [/\bin\s+boolean\s+mode\b|\bquery\s+expansion\b/i, 'That mode of MATCH'],
  [/\|\||&&|\bxor\b|!(?!=)/i, 'XOR, ||, && or !', 'Write AND, OR and NOT'],
  [/<=>/, '<=>', 'Write = or IS NULL'],
  [/--/, '-- with no space after it'],
  [/\b(collate|binary)\b/i, 'A collation', 'Text is always compared exactly'],
];

export interface Masked {
  text: string;
  /** What a string of `text` stands for. */
  unmask: (string: string) => string;
}

export function mask(sql: string): Masked {
  if (sql.length > MAX_BYTES || new TextEncoder().encode(sql).length > MAX_BYTES)
    throw new SqlError('The query is longer than 64 kB');
  const strings: string[] = [];
  const text = sql
    .replace(OPAQUE, (found, offset: number) => {
      const [quote = ''] = found;
      if (found.length === 1 && quote !== '#') throw syntaxError(sql, offset, `the ${quote} is never closed`);
      if (quote === '`') return found;
      if (quote !== "'" && quote !== '"') return ' '.repeat(found.length);
      if (found.length === 2) return "''";
      const mark = String.fromCharCode(FIRST_MARK + strings.push(unescape(found.slice(1, -1), quote)) - 1);
      return `'${mark}'`.padEnd(found.length);
    })
    .replace(FULL_TEXT, (found, columns: string, words: string) =>
      `match_(${columns},${words}`.padEnd(found.length),
    )
    // A Chinese keyboard types the second, and text copied from a page has the first.
    .replace(/`[^`]*`|[\u00a0\u3000\ufeff]/g, (found) => (found.length > 1 ? found : ' '));
  checkWords(text.replace(/`[^`]*`/g, '``'));
  return { text, unmask: (string) => strings[string.charCodeAt(0) - FIRST_MARK] ?? '' };
}

function unescape(content: string, quote: string): string {
  return content.replace(/\\([^])|''|""/g, (found, escaped?: string) => {
    if (escaped !== undefined) return ESCAPES[escaped] ?? escaped;
    return found.startsWith(quote) ? quote : found;
  });
}

function checkWords(text: string): void {
  const verb = /^[\s(]*([a-z]+)/i.exec(text)?.[1]?.toUpperCase();
  if (verb !== undefined && verb !== 'SELECT')
    throw unsupported(verb.slice(0, 20), 'A query only reads, and begins with SELECT');
  let depth = 0;
  for (const [found] of text.matchAll(/[()]|(?:(?:\bnot\b|[-+~])\s*)+/gi)) {
    if (found === '(' || found === ')') depth += found === '(' ? 1 : -1;
    if (depth > MAX_DEPTH || (found.match(/not|[-+~]/gi)?.length ?? 0) > MAX_DEPTH)
      throw new SqlError(`The query is nested more than ${MAX_DEPTH} levels deep`);
  }
  if ((text.match(/\b(and|or|not|case|div|mod)\b|[*/%]|\w\s*[-+]/gi)?.length ?? 0) > MAX_OPERATORS)
    throw new SqlError(`The query has more than ${MAX_OPERATORS} operators. For many values, use IN`);
  for (const [pattern, construct, advice] of REFUSED)
    if (pattern.test(text)) throw unsupported(construct, advice);
}

export function syntaxError(sql: string, offset: number, cause?: string): SqlError {
  const lines = sql.slice(0, offset).split('\n');
  const rest = sql.slice(offset, offset + 30).trim();
  const near = rest ? `near ${JSON.stringify(rest)}` : 'the query ends too soon';
  return new SqlError(
    `Syntax error at line ${lines.length}, column ${Array.from(lines.at(-1) ?? '').length + 1}: ${cause ?? near}`,
  );
}
