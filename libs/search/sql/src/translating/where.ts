/** Translates WHERE to a query, with SQL's three-valued logic for NULLs. */
import type { Binder } from '../binding/binder';
import { isScalar } from '../binding/bound-expression';
import {
  isLiteral,
  toSql,
  type Condition,
  type Literal,
  type NonNullLiteral,
  type Predicate,
} from '../parsing/ast';
import { sqlError, unsupported } from '../sql-error';
import type { Dsl } from '../table';
import { evaluateComparison } from '../values/compare';
import { parseNumber } from '../values/numbers';
import { allOf, anyOf, MATCH_ALL, MATCH_NONE } from './bool-queries';
import { translateComparison } from './comparisons';

/** A predicate is UNKNOWN, and so is its negation, for every row that `whenKnown` does not match. */
interface PredicateQueries {
  whenTrue: Dsl;
  whenKnown: Dsl;
}

/** Returns a query for the rows where the condition is true or, if `isNegated`, where it is false. */
export function translateWhere(condition: Condition, binder: Binder, isNegated = false): Dsl {
  if (condition.kind === 'not') return translateWhere(condition.operand, binder, !isNegated);
  if ('operands' in condition) {
    const queries = condition.operands.map((operand) => translateWhere(operand, binder, isNegated));
    // By De Morgan's laws, negation swaps AND and OR.
    const needsAll = condition.kind === (isNegated ? 'or' : 'and');
    return needsAll ? allOf(queries) : anyOf(queries);
  }
  const { whenTrue, whenKnown } = translatePredicate(condition, binder);
  if (!isNegated) return whenTrue;
  // A predicate with a NULL literal, such as `a IN (1, NULL)`, is either true or UNKNOWN, and never false.
  if (literalsOf(condition).some(({ kind }) => kind === 'null')) return MATCH_NONE;
  return { bool: { filter: whenKnown, must_not: whenTrue } };
}

function translatePredicate(predicate: Predicate, binder: Binder): PredicateQueries {
  if (isLiteral(predicate.subject)) return translateConstant(predicate, predicate.subject);
  const attribute = binder.resolveAttribute(predicate.subject);
  if (attribute === undefined) return translateColumnPredicate(predicate, binder);
  return translateAttributePredicate(
    predicate,
    (values) => binder.table.attribute?.(attribute, values) ?? MATCH_NONE,
  );
}

/** Supports the `1 = 1` with which generated queries often begin their WHERE. */
function translateConstant(predicate: Predicate, subject: Literal): PredicateQueries {
  const [value] = nonNullLiteralsOf(predicate);
  if (predicate.kind !== 'compare' || subject.kind !== 'number' || !value)
    throw unsupported('constantCondition', toSql(subject));
  const isTrue = evaluateComparison(parseNumber(subject.text), predicate.operator, parseNumber(value.text));
  return { whenTrue: isTrue ? MATCH_ALL : MATCH_NONE, whenKnown: MATCH_ALL };
}

function translateAttributePredicate(
  predicate: Predicate,
  hasAttribute: (values?: string[]) => Dsl,
): PredicateQueries {
  if (predicate.kind === 'isNull') return translateIsNull(hasAttribute());
  if (predicate.kind !== 'in' && (predicate.kind !== 'compare' || predicate.operator !== '='))
    throw unsupported('attributeTest', toSql(predicate.subject));
  return {
    whenTrue: hasAttribute(nonNullLiteralsOf(predicate).map(({ text }) => text)),
    whenKnown: hasAttribute(),
  };
}

function translateColumnPredicate(predicate: Predicate, binder: Binder): PredicateQueries {
  const subject = binder.bind(predicate.subject);
  if (subject.kind !== 'column' && subject.kind !== 'period')
    throw unsupported(isScalar(subject) ? 'scalarInWhere' : 'aggregateInWhere', toSql(predicate.subject));
  const { field, name, isUnindexed } = subject.column;
  if (isUnindexed) throw sqlError('sql.unindexedColumn', { column: name });
  const exists = { exists: { field } };
  const literals = nonNullLiteralsOf(predicate);
  const { timeZone, fullText } = binder.table;
  switch (predicate.kind) {
    case 'isNull':
      return translateIsNull(exists);
    case 'match': {
      if (!fullText) throw unsupported('matchOnTable');
      const columns = [predicate.subject, ...predicate.otherColumns].map((column) =>
        binder.resolveColumn(column, 'text'),
      );
      return { whenTrue: fullText(columns, predicate.words), whenKnown: MATCH_ALL };
    }
    case 'like': {
      // This throws unless the subject is a text column.
      binder.resolveColumn(predicate.subject, 'text');
      const wildcards = literals.map(({ text }) => ({
        wildcard: { [field]: { value: likeToWildcard(text, predicate.escape) } },
      }));
      return { whenTrue: anyOf(wildcards), whenKnown: exists };
    }
    case 'in':
      return { whenTrue: translateComparison(subject, '=', literals, timeZone), whenKnown: exists };
    case 'compare':
      return {
        whenTrue: translateComparison(subject, predicate.operator, literals, timeZone),
        whenKnown: exists,
      };
  }
}

function translateIsNull(exists: Dsl): PredicateQueries {
  return { whenTrue: { bool: { must_not: exists } }, whenKnown: MATCH_ALL };
}

function literalsOf(predicate: Predicate): Literal[] {
  if (predicate.kind === 'in') return predicate.values;
  if (predicate.kind === 'compare') return [predicate.value];
  return predicate.kind === 'like' ? [predicate.pattern] : [];
}

function nonNullLiteralsOf(predicate: Predicate): NonNullLiteral[] {
  return literalsOf(predicate).filter((literal) => literal.kind !== 'null');
}

function likeToWildcard(pattern: string, escape: string): string {
  const characters = Array.from(pattern);
  let wildcard = '';
  for (let index = 0; index < characters.length; index++) {
    const isEscaped = characters[index] === escape && index + 1 < characters.length;
    if (isEscaped) index++;
    const character = characters[index] ?? '';
    const special = isEscaped ? undefined : { '%': '*', _: '?' }[character];
    wildcard += special ?? character.replace(/[*?\\]/, '\\$&');
  }
  return wildcard;
}
