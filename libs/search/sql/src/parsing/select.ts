/** A SELECT as it was written, with MySQL's precedence and no name looked up yet. */

/** A number keeps its digits, which a float would round. */
export type Literal = { kind: 'number' | 'string'; text: string } | { kind: 'null' };

export type Expression =
  | Literal
  | { kind: 'name'; name: string; table?: string }
  | { kind: 'call'; name: string; args: Expression[]; isDistinct?: boolean }
  | { kind: 'arithmetic'; operator: string; left: Expression; right: Expression };

export type Comparison = '=' | '<' | '<=' | '>' | '>=';

export type Test =
  | { kind: 'compare'; subject: Expression; operator: Comparison; value: Literal }
  | { kind: 'in'; subject: Expression; values: Literal[] }
  | { kind: 'like'; subject: Expression; pattern: Literal; escape: string }
  | { kind: 'match'; subject: Expression; others: Expression[]; words: string }
  | { kind: 'isNull'; subject: Expression };

export type Condition = Test | { kind: 'and' | 'or'; parts: Condition[] } | { kind: 'not'; part: Condition };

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

export function spell(expression: Expression): string {
  switch (expression.kind) {
    case 'null':
      return 'NULL';
    case 'number':
      return expression.text;
    case 'string':
      return `'${expression.text.replaceAll("'", "''")}'`;
    case 'name':
      return expression.table === 'attrs' ? `attrs.${expression.name}` : expression.name;
    case 'call':
      return `${expression.name.replace(/_$/, '')}(${expression.isDistinct ? 'DISTINCT ' : ''}${expression.args.map(spell).join(', ')})`;
    case 'arithmetic':
      return `${spell(expression.left)} ${expression.operator} ${spell(expression.right)}`;
  }
}
