/** Rejects oversized queries and unsupported constructs before parsing, with clearer messages than the parser's. */
import { positionOf, sqlError, unsupported, type UnsupportedFeature } from '../sql-error';

const MAX_BYTES = 65_536;
const MAX_DEPTH = 50;
/** A condition takes two operators, and Elasticsearch rejects a query of more than 1,024 clauses. */
const MAX_OPERATORS = 1000;

const OTHER_STATEMENTS =
  /^(insert|update|delete|replace|create|alter|drop|truncate|rename|grant|set|call|show|describe|desc|explain|use|with)$/i;
const BRACKET_OR_UNARY_CHAIN = /[()]|(?:(?:\bnot\b|[-+~])\s*)+/gi;
const OPERATOR = /\b(and|or|not|case|div|mod)\b|[*/%|&^]|[=<>]+|\w\s*[-+]/gi;

const UNSUPPORTED: [pattern: RegExp, feature: UnsupportedFeature][] = [
  [/;\s*[^\s;]/, 'severalStatements'],
  [/^\s*\(/, 'bracketedSelect'],
  [/\bjoin\b/i, 'join'],
  [/\b(sum|avg)\s*\(\s*distinct\b/i, 'distinctSum'],
  [/\b(now|curdate|current_date|current_timestamp|interval)\b/i, 'timeArithmetic'],
  [/\?/, 'placeholder'],
  [/\b(union|intersect|except)\b/i, 'union'],
  [/\bselect\b[^]*\bselect\b/i, 'subquery'],
  [/\bover\b/i, 'windowFunction'],
  [/\bwith\s+rollup\b/i, 'rollup'],
  [/\bin\s+boolean\s+mode\b|\bquery\s+expansion\b/i, 'matchMode'],
  [/\|\||&&|\bxor\b|!(?!=)/i, 'logicalSymbol'],
  [/<=>/, 'nullSafeEqual'],
  [/--/, 'doubleMinus'],
  [/\b(collate|binary)\b/i, 'collation'],
];

export function validateLength(sql: string): void {
  if (sql.length > MAX_BYTES || new TextEncoder().encode(sql).length > MAX_BYTES)
    throw sqlError('sql.tooLong', { kilobytes: MAX_BYTES / 1024 });
}

/** @param preprocessed the query with its strings and comments masked, so that their content is not taken for syntax */
export function validateSyntax(sql: string, preprocessed: string): void {
  const text = preprocessed.replace(/`[^`]*`/g, (quotedName) => '`'.repeat(quotedName.length));
  const [, leadingSpace = '', verb = 'SELECT'] = /^(\s*)([a-z]+)/i.exec(text) ?? [];
  if (OTHER_STATEMENTS.test(verb)) throw unsupported('statement', verb.toUpperCase());
  if (verb.toUpperCase() !== 'SELECT') throw sqlError('sql.notSelect', positionOf(sql, leadingSpace.length));
  validateDepth(text);
  if ((text.match(OPERATOR)?.length ?? 0) > MAX_OPERATORS)
    throw sqlError('sql.tooManyOperators', { max: MAX_OPERATORS });
  for (const [pattern, feature] of UNSUPPORTED) {
    if (pattern.test(text)) throw unsupported(feature);
  }
}

/** The parser recurses for each bracket and for each unary operator. */
function validateDepth(text: string): void {
  let depth = 0;
  for (const [match] of text.matchAll(BRACKET_OR_UNARY_CHAIN)) {
    if (match === '(' || match === ')') depth += match === '(' ? 1 : -1;
    const unaryOperators = match.match(/not|[-+~]/gi)?.length ?? 0;
    if (depth > MAX_DEPTH || unaryOperators > MAX_DEPTH) throw sqlError('sql.tooDeep', { max: MAX_DEPTH });
  }
}
