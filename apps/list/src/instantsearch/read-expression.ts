/** The `filters` parameter: conditions joined by AND, OR, NOT and brackets. */
import type { Refinement } from '@huojia/contracts';
import { comparison, having, negatedIf, NUMBER, within, type Read } from './read-filters';

export const MAX_FILTERS = 200;
/** Each level is a nested query, and Elasticsearch limits their depth. */
export const MAX_NESTING = 10;
const MAX_SHOWN = 30;

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const NAME = String.raw`${QUOTED}|[^\s:()<>=!"']+`;
const END = String.raw`(?![^\s)])`;
const WORD = /\s*([()]|(?:AND|OR|NOT)(?![^\s("']))/y;
const COMPARISON = new RegExp(String.raw`\s*(${NAME})\s*([<>!]?=|[<>])\s*(${NUMBER})${END}`, 'y');
const RANGE = new RegExp(String.raw`\s*(${NAME})\s*:\s*(${NUMBER})\s+TO\s+(${NUMBER})${END}`, 'y');
const FACET = new RegExp(String.raw`\s*(${NAME})\s*:\s*(${QUOTED}|[^\s()"'][^\s()]*)${END}`, 'y');

/** An AND of ORs. */
type Groups = Refinement[][];

class ExpressionFault extends Error {}

const unquoted = (text: string): string =>
  /^["']/.test(text) ? text.slice(1, -1).replace(/\\(.)/g, '$1') : text;

/** `price < 50 AND (brand:A OR (brand:"B C" AND NOT inStock:false))`. A string is the fault. */
export function readFilterExpression(written: string): Groups | string {
  try {
    return new Parser(written.trimEnd()).parse();
  } catch (error) {
    if (error instanceof ExpressionFault) return error.message;
    throw error;
  }
}

/** Moves each NOT down to the conditions by De Morgan's laws, so that the result nests no deeper than it must. */
class Parser {
  private position = 0;
  private conditions = 0;

  constructor(private readonly text: string) {}

  parse(): Groups {
    const groups = this.expression(false, 0);
    if (this.position < this.text.length) throw this.expected('AND or OR');
    return groups;
  }

  private expression(negated: boolean, depth: number): Groups {
    const operands = [this.operand(negated, depth)];
    const operator = this.takeWord('AND', 'OR');
    for (let next = operator; next; next = this.takeWord('AND', 'OR')) {
      // Engines differ on which of the two binds tighter, so either guess would misread someone's filter.
      if (next !== operator)
        throw new ExpressionFault(
          'must be conditions joined by AND or by OR, with brackets where both are used',
        );
      operands.push(this.operand(negated, depth));
    }
    if (!operator || (operator === 'AND') !== negated) return operands.flat();
    return [operands.flatMap((all) => (all.length === 1 ? all.flat() : [{ all, negated: false }]))];
  }

  private operand(negatedOutside: boolean, depth: number): Groups {
    let negated = negatedOutside;
    while (this.takeWord('NOT')) negated = !negated;
    if (!this.takeWord('(')) return [[this.condition(negated)]];
    if (depth === MAX_NESTING) throw new ExpressionFault(`may nest brackets at most ${MAX_NESTING} deep`);
    const groups = this.expression(negated, depth + 1);
    if (!this.takeWord(')')) throw this.expected('AND, OR or )');
    return groups;
  }

  private condition(negated: boolean): Refinement {
    if (++this.conditions > MAX_FILTERS) throw new ExpressionFault(`may have at most ${MAX_FILTERS} filters`);
    const read = negatedIf(negated, this.readCondition());
    if (typeof read === 'string') throw new ExpressionFault(read);
    return read;
  }

  private readCondition(): Read {
    const [compared, operator = '', number = ''] = this.take(COMPARISON);
    if (compared !== undefined) return comparison(unquoted(compared), operator, number);
    const [ranged, gte = '', lte = ''] = this.take(RANGE);
    if (ranged !== undefined) return within(unquoted(ranged), { gte, lte });
    const [attribute, value = ''] = this.take(FACET);
    if (attribute !== undefined) return having(unquoted(attribute), unquoted(value));
    throw this.expected('a condition such as brand:"A B" or price<10');
  }

  private takeWord(...wanted: string[]): string | undefined {
    const from = this.position;
    const [word = ''] = this.take(WORD);
    if (wanted.includes(word)) return word;
    this.position = from;
    return undefined;
  }

  /** Gives the pattern's groups and moves past it, or gives none. */
  private take(pattern: RegExp): string[] {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match?.slice(1) ?? [];
  }

  private expected(what: string): ExpressionFault {
    const rest = this.text.slice(this.position).trim().slice(0, MAX_SHOWN).toWellFormed();
    return new ExpressionFault(`must have ${what} ${rest ? `at "${rest}"` : 'at its end'}`);
  }
}
