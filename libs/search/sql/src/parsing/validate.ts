/** Rejects oversized queries and unsupported constructs before parsing, with clearer messages than the parser's. */
import { SqlError, syntaxError, unsupported } from '../sql-error';

const MAX_BYTES = 65_536;
const MAX_DEPTH = 50;
/** A condition takes two operators, and Elasticsearch rejects a query of more than 1,024 clauses. */
const MAX_OPERATORS = 1000;

const OTHER_STATEMENTS =
  /^(insert|update|delete|replace|create|alter|drop|truncate|rename|grant|set|call|show|describe|desc|explain|use|with)$/i;
const BRACKET_OR_UNARY_CHAIN = /[()]|(?:(?:\bnot\b|[-+~])\s*)+/gi;
const OPERATOR = /\b(and|or|not|case|div|mod)\b|[*/%|&^]|[=<>]+|\w\s*[-+]/gi;

const UNSUPPORTED: [pattern: RegExp, construct: string, advice?: string][] = [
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

export function validateLength(sql: string): void {
  if (sql.length > MAX_BYTES || new TextEncoder().encode(sql).length > MAX_BYTES)
    throw new SqlError('The query is longer than 64 kB');
}

/** @param preprocessed the query with its strings and comments masked, so that their content is not taken for syntax */
export function validateSyntax(sql: string, preprocessed: string): void {
  const text = preprocessed.replace(/`[^`]*`/g, (quotedName) => '`'.repeat(quotedName.length));
  const [, leadingSpace = '', verb = 'SELECT'] = /^(\s*)([a-z]+)/i.exec(text) ?? [];
  if (OTHER_STATEMENTS.test(verb))
    throw unsupported(verb.toUpperCase(), 'A query only reads, and begins with SELECT');
  if (verb.toUpperCase() !== 'SELECT')
    throw syntaxError(sql, leadingSpace.length, 'a query begins with SELECT');
  validateDepth(text);
  if ((text.match(OPERATOR)?.length ?? 0) > MAX_OPERATORS)
    throw new SqlError(`The query has more than ${MAX_OPERATORS} operators. For many values, use IN`);
  for (const [pattern, construct, advice] of UNSUPPORTED) {
    if (pattern.test(text)) throw unsupported(construct, advice);
  }
}

/** The parser recurses for each bracket and for each unary operator. */
function validateDepth(text: string): void {
  let depth = 0;
  for (const [match] of text.matchAll(BRACKET_OR_UNARY_CHAIN)) {
    if (match === '(' || match === ')') depth += match === '(' ? 1 : -1;
    const unaryOperators = match.match(/not|[-+~]/gi)?.length ?? 0;
    if (depth > MAX_DEPTH || unaryOperators > MAX_DEPTH)
      throw new SqlError(`The query is nested more than ${MAX_DEPTH} levels deep`);
  }
}
