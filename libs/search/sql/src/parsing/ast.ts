/** The AST of a SELECT statement. It has MySQL's operator precedence, and its names are not yet resolved. */

/** A number is kept as text, because a double would round it. */
export interface NonNullLiteral {
  kind: 'number' | 'string';
  text: string;
}

export type Literal = NonNullLiteral | { kind: 'null' };

export interface FunctionCall {
  kind: 'call';
  name: string;
  args: Expression[];
  isDistinct?: boolean;
}

export type Expression =
  | Literal
  | FunctionCall
  | { kind: 'name'; name: string; table?: string }
  | { kind: 'arithmetic'; operator: string; left: Expression; right: Expression };

export type ComparisonOperator = '=' | '<' | '<=' | '>' | '>=';

export type Predicate =
  | { kind: 'compare'; subject: Expression; operator: ComparisonOperator; value: Literal }
  | { kind: 'in'; subject: Expression; values: Literal[] }
  | { kind: 'like'; subject: Expression; pattern: Literal; escape: string }
  | { kind: 'match'; subject: Expression; otherColumns: Expression[]; words: string }
  | { kind: 'isNull'; subject: Expression };

export type Condition =
  Predicate | { kind: 'and' | 'or'; operands: Condition[] } | { kind: 'not'; operand: Condition };

export interface Select {
  table: string;
  tableAlias?: string;
  isDistinct: boolean;
  columns: { expression: Expression; alias?: string }[];
  where?: Condition;
  groupBy: Expression[];
  having?: Condition;
  orderBy: { expression: Expression; isDescending: boolean }[];
  offset: number;
  limit?: number;
}

export const isLiteral = (expression: Expression): expression is Literal =>
  ['number', 'string', 'null'].includes(expression.kind);

/** Prints an expression as SQL, for default column names and error messages. */
export function toSql(expression: Expression): string {
  switch (expression.kind) {
    case 'null':
      return 'NULL';
    case 'number':
      return expression.text;
    case 'string':
      return `'${expression.text.replaceAll("'", "''")}'`;
    case 'name':
      return expression.table === 'attrs' ? `attrs.${expression.name}` : expression.name;
    case 'call': {
      // The preprocessor rewrites MATCH … AGAINST as a call of MATCH_.
      const name = expression.name.replace(/_$/, '');
      return `${name}(${expression.isDistinct ? 'DISTINCT ' : ''}${expression.args.map(toSql).join(', ')})`;
    }
    case 'arithmetic':
      return `${toSql(expression.left)} ${expression.operator} ${toSql(expression.right)}`;
  }
}
