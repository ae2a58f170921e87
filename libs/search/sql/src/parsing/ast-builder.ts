import { sqlError, unsupported } from '../sql-error';
import {
  isLiteral,
  toSql,
  type ComparisonOperator,
  type Condition,
  type Expression,
  type FunctionCall,
  type Literal,
} from './ast';
import { restoreFunctionName, type RestoreLiteral } from './preprocess';

/** A node of node-sql-parser's tree. */
export interface ParserNode {
  type?: string;
  operator?: string;
  left?: ParserNode;
  right?: ParserNode;
  expr?: ParserNode;
  parentheses?: boolean;
  value?: unknown;
  db?: string | null;
  table?: string | null;
  column?: string;
  name?: string | { name: { value: string }[] };
  args?: { distinct?: string | null; expr?: ParserNode; value?: ParserNode[] } | null;
  escape?: { value: ParserNode };
}

/** The operator that gives the same result when its operands are swapped. */
const SWAPPED_OPERATORS: Partial<Record<string, ComparisonOperator>> = {
  '=': '=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};
/** The AST writes each of these operators as NOT around its positive form. */
const NEGATED_OPERATORS: Partial<Record<string, string>> = {
  '<>': '=',
  '!=': '=',
  'IS NOT': 'IS',
  'NOT IN': 'IN',
  'NOT LIKE': 'LIKE',
  'NOT BETWEEN': 'BETWEEN',
};
const MISSING_NODE: ParserNode = { type: 'nothing' };
const ZERO: Literal = { kind: 'number', text: '0' };

const operatorOf = ({ operator = '' }: ParserNode): string => operator.toUpperCase();
const functionNameOf = ({ name = '' }: ParserNode): string =>
  (typeof name === 'string' ? name : name.name.map(({ value }) => value).join('.')).toUpperCase();
const isMatchCall = (expression: Expression): expression is FunctionCall & { name: 'MATCH_' } =>
  expression.kind === 'call' && expression.name === 'MATCH_';
const not = (operand: Condition): Condition => ({ kind: 'not', operand });

/** Converts node-sql-parser's tree into the AST of ast.ts. */
export class AstBuilder {
  constructor(private readonly restoreLiteral: RestoreLiteral) {}

  /**
   * The parser nests AND, OR and NOT without regard to precedence, so they are flattened and regrouped as ORs
   * of ANDs.
   */
  buildCondition(root: ParserNode): Condition {
    const conjunctions: Condition[][] = [[]];
    let isNegated = false;
    const flatten = (node: ParserNode): void => {
      const operator = operatorOf(node);
      const isBracketed = node !== root && node.parentheses;
      if (!isBracketed && operator === 'NOT') {
        isNegated = !isNegated;
        flatten(node.expr ?? MISSING_NODE);
      } else if (!isBracketed && (operator === 'AND' || operator === 'OR')) {
        flatten(node.left ?? MISSING_NODE);
        if (operator === 'OR') conjunctions.push([]);
        flatten(node.right ?? MISSING_NODE);
      } else {
        const operand = isBracketed ? this.buildCondition(node) : this.buildPredicate(node);
        conjunctions.at(-1)?.push(isNegated ? not(operand) : operand);
        isNegated = false;
      }
    };
    flatten(root);
    return { kind: 'or', operands: conjunctions.map((operands) => ({ kind: 'and', operands })) };
  }

  buildExpression(node: ParserNode = MISSING_NODE): Expression {
    const operator = operatorOf(node);
    switch (node.type) {
      case 'null':
        return { kind: 'null' };
      case 'bool':
        return { kind: 'number', text: node.value ? '1' : '0' };
      case 'number':
      case 'bigint':
        return { kind: 'number', text: String(node.value) };
      case 'single_quote_string':
      case 'natural_string':
      case 'date':
      case 'timestamp':
        return this.restoreLiteral(String(node.value));
      case 'star':
        return { kind: 'name', name: '*' };
      case 'column_ref':
        return {
          kind: 'name',
          name: node.column ?? '',
          table: [node.db, node.table].filter(Boolean).join('.') || undefined,
        };
      case 'aggr_func':
      case 'function': {
        const args = node.args?.expr ? [node.args.expr] : (node.args?.value ?? []);
        return {
          kind: 'call',
          name: restoreFunctionName(functionNameOf(node)),
          args: args.map((arg) => this.buildExpression(arg)),
          isDistinct: Boolean(node.args?.distinct),
        };
      }
      case 'binary_expr':
        return {
          kind: 'arithmetic',
          operator,
          left: this.buildExpression(node.left),
          right: this.buildExpression(node.right),
        };
      case 'unary_expr': {
        const operand = this.buildExpression(node.expr);
        if (operand.kind !== 'number' || !['-', '+'].includes(operator))
          throw unsupported('syntax', `${operator} ${toSql(operand)}`);
        return { kind: 'number', text: (operator + operand.text).replace(/^(\+|--)/, '') };
      }
      case 'expr_list':
        throw unsupported('row');
      default:
        throw unsupported('syntax', node.type?.toUpperCase() ?? '…');
    }
  }

  private buildPredicate(node: ParserNode): Condition {
    // The parser takes `NOT (…)` for a function call.
    const [argument, ...otherArguments] = node.args?.value ?? [];
    if (functionNameOf(node) === 'NOT' && argument && otherArguments.length === 0)
      return not(this.buildCondition(argument));
    if (node.type !== 'binary_expr') return toTruthTest(this.buildExpression(node));
    const operator = operatorOf(node);
    const positiveOperator = NEGATED_OPERATORS[operator];
    if (positiveOperator) return not(this.buildPredicate({ ...node, operator: positiveOperator }));

    const subject = this.buildExpression(node.left);
    const right = node.right ?? MISSING_NODE;
    switch (operator) {
      case 'IN':
        return { kind: 'in', subject, values: this.buildLiteralList(right) };
      case 'BETWEEN':
        return {
          kind: 'and',
          operands: this.buildLiteralList(right).map((value, index) => ({
            kind: 'compare',
            subject,
            operator: index === 0 ? '>=' : '<=',
            value,
          })),
        };
      case 'IS':
        if (right.type !== 'null') throw unsupported('isTrue');
        return { kind: 'isNull', subject };
      case 'LIKE': {
        const escape = right.escape ? this.restoreLiteral(String(right.escape.value.value)).text : '\\';
        if (Array.from(escape).length !== 1) throw sqlError('sql.badEscape', {});
        return { kind: 'like', subject, pattern: toLiteral(this.buildExpression(right)), escape };
      }
      default:
        return toComparison(subject, operator, this.buildExpression(right));
    }
  }

  private buildLiteralList(node: ParserNode): Literal[] {
    const items = Array.isArray(node.value) ? (node.value as ParserNode[]) : [node];
    return items.map((item) => toLiteral(this.buildExpression(item)));
  }
}

/** Puts the literal on the right, whichever side it was written on. */
function toComparison(left: Expression, operator: string, right: Expression): Condition {
  if (operator === '>' && toSql(right) === '0' && isMatchCall(left)) return toTruthTest(left);
  const swapped = SWAPPED_OPERATORS[operator];
  if (!swapped) throw unsupported('operator', operator);
  return isLiteral(left) && !isLiteral(right)
    ? { kind: 'compare', subject: right, operator: swapped, value: left }
    : { kind: 'compare', subject: left, operator: operator as ComparisonOperator, value: toLiteral(right) };
}

/** A bare expression is true when it is not zero, and a bare MATCH is a full-text predicate. */
function toTruthTest(subject: Expression): Condition {
  if (!isMatchCall(subject)) return not({ kind: 'compare', subject, operator: '=', value: ZERO });
  const [column, ...otherColumns] = subject.args.slice(0, -1);
  const words = subject.args.at(-1);
  if (!column || words?.kind !== 'string') throw sqlError('sql.badMatch', {});
  return { kind: 'match', subject: column, otherColumns, words: words.text };
}

function toLiteral(expression: Expression): Literal {
  if (isLiteral(expression)) return expression;
  throw unsupported('comparison', toSql(expression));
}
