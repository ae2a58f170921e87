/** Parses the `filters` parameter, which is conditions joined by AND, OR, NOT and brackets. */
import { issue, type Refinement } from '@huojia/contracts';
import type { ParamsOf } from '@huojia/messages';
import { negateIf, NUMBER, toComparison, toEquality, toRange, type ParsedFilter } from './parse-filters';

export const MAX_FILTERS = 200;
export const TOO_MANY_FILTERS = issue('instantSearch.tooManyFilters', { max: MAX_FILTERS });
/** Each level is a nested query, and Elasticsearch limits their depth. */
const MAX_NESTING = 10;
const MAX_QUOTED_LENGTH = 30;

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const NAME = String.raw`${QUOTED}|[^\s:()<>=!"']+`;
const END = String.raw`(?![^\s)])`;
const WORD = /\s*([()]|(?:AND|OR|NOT)(?![^\s("']))/y;
const COMPARISON = new RegExp(String.raw`\s*(${NAME})\s*([<>!]?=|[<>])\s*(${NUMBER})${END}`, 'y');
const RANGE = new RegExp(String.raw`\s*(${NAME})\s*:\s*(${NUMBER})\s+TO\s+(${NUMBER})${END}`, 'y');
const FACET = new RegExp(String.raw`\s*(${NAME})\s*:\s*(${QUOTED}|[^\s()"'][^\s()]*)${END}`, 'y');

/** An AND of ORs. */
type Groups = Refinement[][];

class ExpressionError extends Error {}

const unquote = (text: string): string =>
  /^["']/.test(text) ? text.slice(1, -1).replace(/\\(.)/g, '$1') : text;

/** Parses `price < 50 AND (brand:A OR (brand:"B C" AND NOT inStock:false))`. A string result is an `issue`. */
export function parseFilterExpression(source: string): Groups | string {
  try {
    return new Parser(source.trimEnd()).parse();
  } catch (error) {
    if (error instanceof ExpressionError) return error.message;
    throw error;
  }
}

/**
 * A recursive descent parser. It moves each NOT down to the conditions by De Morgan's laws, to keep the nesting
 * shallow.
 */
class Parser {
  private position = 0;
  private conditions = 0;

  constructor(private readonly text: string) {}

  parse(): Groups {
    const groups = this.parseExpression(false, 0);
    if (this.position < this.text.length) throw this.expected('operator');
    return groups;
  }

  private parseExpression(negated: boolean, depth: number): Groups {
    const operands = [this.parseOperand(negated, depth)];
    const operator = this.takeWord('AND', 'OR');
    for (let next = operator; next; next = this.takeWord('AND', 'OR')) {
      // Engines differ on which of the two binds tighter, so either guess would misread someone's filter.
      if (next !== operator) throw new ExpressionError(issue('instantSearch.mixedOperators', {}));
      operands.push(this.parseOperand(negated, depth));
    }
    if (!operator || (operator === 'AND') !== negated) return operands.flat();
    return [operands.flatMap((all) => (all.length === 1 ? all.flat() : [{ all, negated: false }]))];
  }

  private parseOperand(negatedOutside: boolean, depth: number): Groups {
    let negated = negatedOutside;
    while (this.takeWord('NOT')) negated = !negated;
    if (!this.takeWord('(')) return [[this.parseLeaf(negated)]];
    if (depth === MAX_NESTING)
      throw new ExpressionError(issue('instantSearch.tooDeep', { max: MAX_NESTING }));
    const groups = this.parseExpression(negated, depth + 1);
    if (!this.takeWord(')')) throw this.expected('operatorOrBracket');
    return groups;
  }

  private parseLeaf(negated: boolean): Refinement {
    this.conditions += 1;
    if (this.conditions > MAX_FILTERS) throw new ExpressionError(TOO_MANY_FILTERS);
    const parsed = negateIf(negated, this.parseCondition());
    if (typeof parsed === 'string') throw new ExpressionError(parsed);
    return parsed;
  }

  private parseCondition(): ParsedFilter {
    const [compared, operator = '', number = ''] = this.take(COMPARISON);
    if (compared !== undefined) return toComparison(unquote(compared), operator, number);
    const [ranged, gte = '', lte = ''] = this.take(RANGE);
    if (ranged !== undefined) return toRange(unquote(ranged), { gte, lte });
    const [attribute, value = ''] = this.take(FACET);
    if (attribute !== undefined) return toEquality(unquote(attribute), unquote(value));
    throw this.expected('condition');
  }

  private takeWord(...wanted: string[]): string | undefined {
    const from = this.position;
    const [word = ''] = this.take(WORD);
    if (wanted.includes(word)) return word;
    this.position = from;
    return undefined;
  }

  /** Consumes the pattern and returns its groups, or returns an empty list if it does not match here. */
  private take(pattern: RegExp): string[] {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match?.slice(1) ?? [];
  }

  private expected(expected: ParamsOf<'instantSearch.syntax'>['expected']): ExpressionError {
    const rest = this.text.slice(this.position).trim().slice(0, MAX_QUOTED_LENGTH).toWellFormed();
    return new ExpressionError(issue('instantSearch.syntax', { expected, rest }));
  }
}
