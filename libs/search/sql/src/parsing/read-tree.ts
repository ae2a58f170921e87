import { SqlError, unsupported } from '../sql-error';
import type { Masked } from './mask';
import { isLiteral, spell, type Comparison, type Condition, type Expression, type Literal } from './select';

export interface TreeNode {
  type?: string;
  operator?: string;
  left?: TreeNode;
  right?: TreeNode;
  expr?: TreeNode;
  parentheses?: boolean;
  value?: unknown;
  db?: string | null;
  table?: string | null;
  column?: string;
  name?: string | { name: { value: string }[] };
  args?: { distinct?: string | null; expr?: TreeNode; value?: TreeNode[] } | null;
  escape?: { value: TreeNode };
}

const MIRRORED: Partial<Record<string, Comparison>> = {
  '=': '=',
  '<': '>',
  '<=': '>=',
  '>': '<',
  '>=': '<=',
};
const OPPOSITES: Partial<Record<string, string>> = {
  ...{ '<>': '=', '!=': '=', 'IS NOT': 'IS' },
  ...{ 'NOT IN': 'IN', 'NOT LIKE': 'LIKE', 'NOT BETWEEN': 'BETWEEN' },
};
const NOTHING: TreeNode = { type: 'nothing' };
const ZERO: Literal = { kind: 'number', text: '0' };

const operatorOf = ({ operator = '' }: TreeNode): string => operator.toUpperCase();
const nameOf = ({ name = '' }: TreeNode): string =>
  (typeof name === 'string' ? name : name.name.map(({ value }) => value).join('.')).toUpperCase();
const isMatch = (expression: Expression): expression is Expression & { kind: 'call'; name: 'MATCH_' } =>
  expression.kind === 'call' && expression.name === 'MATCH_';
const not = (part: Condition): Condition => ({ kind: 'not', part });

/** From the parser's tree to ours. */
export class TreeReader {
  constructor(private readonly unmask: Masked['unmask']) {}

  /** The parser nests AND, OR and NOT with no regard for precedence, so they are laid in a row and grouped again. */
  condition(node: TreeNode): Condition {
    const alternatives: Condition[][] = [[]];
    let isNegated = false;
    const layOut = (each: TreeNode): void => {
      const operator = operatorOf(each);
      const isBracketed = each !== node && each.parentheses;
      if (!isBracketed && operator === 'NOT') {
        isNegated = !isNegated;
        layOut(each.expr ?? NOTHING);
      } else if (!isBracketed && (operator === 'AND' || operator === 'OR')) {
        layOut(each.left ?? NOTHING);
        if (operator === 'OR') alternatives.push([]);
        layOut(each.right ?? NOTHING);
      } else {
        const part = isBracketed ? this.condition(each) : this.test(each);
        alternatives.at(-1)?.push(isNegated ? not(part) : part);
        isNegated = false;
      }
    };
    layOut(node);
    return { kind: 'or', parts: alternatives.map((parts) => ({ kind: 'and', parts })) };
  }

  expression(node: TreeNode = NOTHING): Expression {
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
        return this.unmask(String(node.value));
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
        const args = (node.args?.expr ? [node.args.expr] : (node.args?.value ?? [])).map((arg) =>
          this.expression(arg),
        );
        return {
          kind: 'call',
          name: nameOf(node)
            .replace(/^BAND_OF$/, 'INTERVAL')
            .replace(/^VARY_OF$/, 'VARIANCE'),
          args,
          isDistinct: Boolean(node.args?.distinct),
        };
      }
      case 'binary_expr':
        return {
          kind: 'arithmetic',
          operator,
          left: this.expression(node.left),
          right: this.expression(node.right),
        };
      case 'unary_expr': {
        const operand = this.expression(node.expr);
        if (operand.kind !== 'number' || !['-', '+'].includes(operator))
          throw unsupported(`${operator} ${spell(operand)}`);
        return { kind: 'number', text: (operator + operand.text).replace(/^(\+|--)/, '') };
      }
      default:
        throw unsupported(
          node.type === 'expr_list' ? 'A row of values' : (node.type?.toUpperCase() ?? 'That expression'),
        );
    }
  }

  private test(node: TreeNode): Condition {
    const [argument, ...others] = node.args?.value ?? [];
    if (nameOf(node) === 'NOT' && argument && others.length === 0) return not(this.condition(argument));
    if (node.type !== 'binary_expr') return this.truthOf(this.expression(node));
    const opposite = OPPOSITES[operatorOf(node)];
    if (opposite) return not(this.test({ ...node, operator: opposite }));

    const [operator, subject, right = NOTHING] = [operatorOf(node), this.expression(node.left), node.right];
    const listed = (): Literal[] =>
      (Array.isArray(right.value) ? (right.value as TreeNode[]) : [right]).map((each) => this.literal(each));
    switch (operator) {
      case 'IN':
        return { kind: 'in', subject, values: listed() };
      case 'BETWEEN':
        return {
          kind: 'and',
          parts: listed().map((value, place) => ({
            kind: 'compare',
            subject,
            operator: place === 0 ? '>=' : '<=',
            value,
          })),
        };
      case 'IS':
        if (right.type !== 'null') throw unsupported('IS TRUE or IS FALSE', 'Write = TRUE');
        return { kind: 'isNull', subject };
      case 'LIKE': {
        const escape = right.escape ? this.unmask(String(right.escape.value.value)).text : '\\';
        if (Array.from(escape).length !== 1) throw new SqlError('ESCAPE takes one character');
        return { kind: 'like', subject, pattern: this.literal(right), escape };
      }
    }
    const [mirrored, other] = [MIRRORED[operator], this.expression(right)];
    if (operator === '>' && spell(other) === '0' && isMatch(subject)) return this.truthOf(subject);
    if (!mirrored) throw unsupported(`${operator} in a condition`);
    return isLiteral(subject) && !isLiteral(other)
      ? { kind: 'compare', subject: other, operator: mirrored, value: subject }
      : { kind: 'compare', subject, operator: operator as Comparison, value: this.literal(right) };
  }

  private truthOf(subject: Expression): Condition {
    if (!isMatch(subject)) return not({ kind: 'compare', subject, operator: '=', value: ZERO });
    const [[column, ...others], words] = [subject.args.slice(0, -1), subject.args.at(-1)];
    if (!column || words?.kind !== 'string') throw new SqlError("Write MATCH(column) AGAINST('words')");
    return { kind: 'match', subject: column, others, words: words.text };
  }

  private literal(node: TreeNode): Literal {
    const value = this.expression(node);
    if (isLiteral(value)) return value;
    throw unsupported(`A comparison with ${spell(value)}`, "Compare with a value, such as 10 or 'text'");
  }
}
