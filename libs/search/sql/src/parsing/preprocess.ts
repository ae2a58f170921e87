/**
 * Masks what node-sql-parser gets wrong: string escapes, decimals, comments, and the functions INTERVAL, VARIANCE and
 * MATCH. Every replacement has the length of the original, so the parser's error offsets remain valid.
 */
import { positionOf, sqlError, unsupported } from '../sql-error';
import type { NonNullLiteral } from './ast';

/** A literal is replaced by a one-character string. The character's distance from this code is the literal's index. */
const FIRST_PLACEHOLDER = 0x3400;

/** Matches strings, quoted names and comments, and also the opening of one that is never closed. */
const QUOTED_OR_COMMENT =
  /'(?:[^'\\]|\\[^]|'')*'|"(?:[^"\\]|\\[^]|"")*"|`[^`]*`|\/\*[^]*?\*\/|\/\*|(?:#|--(?=\s|$))[^\n]*|['"`]/g;
/**
 * Matches wide spaces, Chinese punctuation, INTERVAL(), VARIANCE() and numbers that are not integers. It first matches
 * quoted names and placeholders, so that nothing inside them is touched.
 */
const MISPARSED =
  /`[^`]*`|'.'|[\u00a0\u3000\ufeff，；（）‘’“”]|\b(?:interval|variance)\s*\(|(?<![\p{L}\d_.])(?:(?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\d+e[-+]?\d+)(?![\p{L}\d_])/giu;
const MATCH_AGAINST =
  /\bmatch\s*\(([^()]*)\)\s*against\s*\((\s*'[^']*'\s*)(in\s+natural\s+language\s+mode)?/gi;

/** As in MySQL, `\%` and `\_` keep their backslash, for LIKE. */
const ESCAPES: Partial<Record<string, string>> = {
  0: '\0',
  b: '\b',
  n: '\n',
  r: '\r',
  t: '\t',
  Z: '\x1a',
  '%': '\\%',
  _: '\\_',
};

/** Returns the literal that a string in the preprocessed text stands for. */
export type RestoreLiteral = (placeholder: string) => NonNullLiteral;

export function preprocess(sql: string): { text: string; restoreLiteral: RestoreLiteral } {
  const literals: NonNullLiteral[] = [];
  const toPlaceholder = (literal: NonNullLiteral, length: number): string => {
    literals.push(literal);
    return `'${String.fromCharCode(FIRST_PLACEHOLDER + literals.length - 1)}'`.padEnd(length);
  };

  const maskQuotedOrComment = (match: string, offset: number): string => {
    const [first = ''] = match;
    if (["'", '"', '`', '/*'].includes(match))
      throw sqlError('sql.unclosed', { ...positionOf(sql, offset), mark: match });
    if (/^\/\*M?!/.test(match)) throw unsupported('executableComment');
    if (first === '`') return match;
    if (first !== "'" && first !== '"') return ' '.repeat(match.length);
    // An empty string is too short for a placeholder, and needs none.
    if (match.length === 2) return "''";
    return toPlaceholder({ kind: 'string', text: unescape(match.slice(1, -1), first) }, match.length);
  };
  const maskMisparsed = (match: string, offset: number): string => {
    if (/^[`']/.test(match)) return match;
    if (/^\s$/.test(match)) return ' ';
    if (match.length === 1) throw sqlError('sql.chineseMark', { ...positionOf(sql, offset), mark: match });
    if (/^i/i.test(match)) return 'band_of('.padEnd(match.length);
    if (/^v/i.test(match)) return 'vary_of('.padEnd(match.length);
    return match.length > 2 ? toPlaceholder({ kind: 'number', text: match }, match.length) : match;
  };

  const text = sql
    .replace(QUOTED_OR_COMMENT, maskQuotedOrComment)
    .replace(MISPARSED, maskMisparsed)
    .replace(MATCH_AGAINST, (match, columns: string, words: string) =>
      `match_(${columns},${words}`.padEnd(match.length),
    );
  return {
    text,
    restoreLiteral: (placeholder) =>
      literals[placeholder.charCodeAt(0) - FIRST_PLACEHOLDER] ?? { kind: 'string', text: '' },
  };
}

/** Undoes the renaming by which `preprocess` makes the parser treat INTERVAL and VARIANCE as ordinary functions. */
export function restoreFunctionName(name: string): string {
  return name.replace(/^BAND_OF$/, 'INTERVAL').replace(/^VARY_OF$/, 'VARIANCE');
}

function unescape(content: string, quote: string): string {
  return content.replace(/\\([^])|''|""/g, (match, escaped?: string) => {
    if (escaped !== undefined) return ESCAPES[escaped] ?? escaped;
    return match.startsWith(quote) ? quote : match;
  });
}
