/**
 * Checks a query's limits, and hides from the parser what it reads wrongly: escapes, decimals, comments and three functions.
 * Every character keeps its place, so that the position of a syntax error holds.
 */
import { SqlError, unsupported } from '../sql-error';
import type { Literal } from './select';

const MAX_BYTES = 65_536;
const MAX_DEPTH = 50;
/** Two for each condition. The engines refuse a query of more than 1,024 clauses. */
const MAX_OPERATORS = 1000;
/** A string is replaced by one character, counted from here, that tells which it was. */
const FIRST_MARK = 0x3400;

const OPAQUE =
  /'(?:[^'\\]|\\[^]|'')*'|"(?:[^"\\]|\\[^]|"")*"|`[^`]*`|\/\*[^]*?\*\/|\/\*|(?:#|--(?=\s|$))[^\n]*|['"`]/g;
const ESCAPES: Partial<Record<string, string>> = {
  ...{ 0: '\0', b: '\b', n: '\n', r: '\r', t: '\t', Z: '\x1a' },
  ...{ '%': '\\%', _: '\\_' },
};
/** Outside names and strings: wide spaces, Chinese punctuation, INTERVAL(), VARIANCE(), and numbers that are not whole. */
const MISREAD =
  /`[^`]*`|'.'|[\u00a0\u3000\ufeff，；（）‘’“”]|\b(?:interval|variance)\s*\(|(?<![\p{L}\d_.])(?:(?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\d+e[-+]?\d+)(?![\p{L}\d_])/giu;
const OTHER_STATEMENTS =
  /^(insert|update|delete|replace|create|alter|drop|truncate|rename|grant|set|call|show|describe|desc|explain|use|with)$/i;
const FULL_TEXT = /\bmatch\s*\(([^()]*)\)\s*against\s*\((\s*'[^']*'\s*)(in\s+natural\s+language\s+mode)?/gi;

const REFUSED: [RegExp, string, string?][] = [
  [/;\s*[^\s;]/, 'More than one statement'],
  [/^\s*\(/, 'A SELECT in brackets'],
  [/\bjoin\b/i, 'A join'],
  [/\b(sum|avg)\s*\(\s*distinct\b/i, 'DISTINCT in SUM or AVG'],
  [
    /\b(now|curdate|current_date|current_timestamp|interval)\b/i,
    'Reckoning with times',
    "Write the date, such as '2027-01-31'",
  ],
  [/\?/, 'A placeholder'],
  [/\b(union|intersect|except)\b/i, 'UNION, INTERSECT or EXCEPT'],
  [/\bselect\b[^]*\bselect\b/i, 'A subquery'],
  [/\bover\b/i, 'A window function'],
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
  unmask: (string: string) => Exclude<Literal, { kind: 'null' }>;
}

export function mask(sql: string): Masked {
  if (sql.length > MAX_BYTES || new TextEncoder().encode(sql).length > MAX_BYTES)
    throw new SqlError('The query is longer than 64 kB');
  const literals: ReturnType<Masked['unmask']>[] = [];
  const hide = (kind: 'number' | 'string', text: string, length: number): string =>
    `'${String.fromCharCode(FIRST_MARK + literals.push({ kind, text }) - 1)}'`.padEnd(length);
  const text = sql
    .replace(OPAQUE, (found, offset: number) => {
      const [first = ''] = found;
      if (["'", '"', '`', '/*'].includes(found))
        throw syntaxError(sql, offset, `the ${found} is never closed`);
      if (/^\/\*M?!/.test(found)) throw unsupported('A comment that MySQL would run');
      if (first === '`') return found;
      if (first !== "'" && first !== '"') return ' '.repeat(found.length);
      return found.length === 2 ? "''" : hide('string', unescape(found.slice(1, -1), first), found.length);
    })
    .replace(MISREAD, (found, offset: number) => {
      if (/^[`']/.test(found)) return found;
      if (/^\s$/.test(found)) return ' ';
      if (found.length === 1)
        throw syntaxError(sql, offset, `${found} is a Chinese mark. Type the ASCII one`);
      if (/^i/i.test(found)) return 'band_of('.padEnd(found.length);
      if (/^v/i.test(found)) return 'vary_of('.padEnd(found.length);
      return found.length > 2 ? hide('number', found, found.length) : found;
    })
    .replace(FULL_TEXT, (found, columns: string, words: string) =>
      `match_(${columns},${words}`.padEnd(found.length),
    );
  checkWords(
    sql,
    text.replace(/`[^`]*`/g, (name) => '`'.repeat(name.length)),
  );
  return {
    text,
    unmask: (string) => literals[string.charCodeAt(0) - FIRST_MARK] ?? { kind: 'string', text: '' },
  };
}

function unescape(content: string, quote: string): string {
  return content.replace(/\\([^])|''|""/g, (found, escaped?: string) => {
    if (escaped !== undefined) return ESCAPES[escaped] ?? escaped;
    return found.startsWith(quote) ? quote : found;
  });
}

function checkWords(sql: string, text: string): void {
  const [, space = '', verb = 'SELECT'] = /^(\s*)([a-z]+)/i.exec(text) ?? [];
  if (OTHER_STATEMENTS.test(verb))
    throw unsupported(verb.toUpperCase(), 'A query only reads, and begins with SELECT');
  if (verb.toUpperCase() !== 'SELECT') throw syntaxError(sql, space.length, 'a query begins with SELECT');
  let depth = 0;
  for (const [found] of text.matchAll(/[()]|(?:(?:\bnot\b|[-+~])\s*)+/gi)) {
    if (found === '(' || found === ')') depth += found === '(' ? 1 : -1;
    if (depth > MAX_DEPTH || (found.match(/not|[-+~]/gi)?.length ?? 0) > MAX_DEPTH)
      throw new SqlError(`The query is nested more than ${MAX_DEPTH} levels deep`);
  }
  if ((text.match(/\b(and|or|not|case|div|mod)\b|[*/%|&^]|[=<>]+|\w\s*[-+]/gi)?.length ?? 0) > MAX_OPERATORS)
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
