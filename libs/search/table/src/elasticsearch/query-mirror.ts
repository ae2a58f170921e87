import type { SqlRows, SqlTranslation } from '@huojia/contracts';
import { problem, type Problem } from '@huojia/messages';
import { inSnapshot } from '@huojia/platform/elasticsearch';
import { executePlan, translate, type Select, type Table } from '@huojia/search/sql';
import { findSecretColumns } from '../source/secret-columns';
import { TableError } from '../table-error';
import { toSqlColumn } from './mapping';
import { aliasOf, FORMAT_VERSION, listMirrors, type Mirror } from './mirror-metadata';
import { withElasticsearch } from './with-elasticsearch';

/** Runs a SELECT on the mirror that it names or, with `onlyDsl`, returns its translation without running it. */
export function queryMirror(
  url: string,
  select: Select,
  onlyDsl: boolean,
  warn?: (warning: Problem) => void,
): Promise<SqlRows | SqlTranslation> {
  return withElasticsearch(url, async (engine) => {
    const liveMirrors = (await listMirrors(engine)).filter(({ isLive }) => isLive);
    const { definition, index, hasChosenColumns } = resolveMirror(select.table, liveMirrors);
    if (definition.format !== FORMAT_VERSION)
      throw new TableError(problem('tableIndex.notFound', { kind: 'oldMirror', name: select.table }));
    const hidden = hasChosenColumns
      ? []
      : findSecretColumns(definition.columns).filter((name) => name !== definition.id);
    if (hidden.length > 0) warn?.(problem('tableIndex.warning', { kind: 'hiddenSecrets', columns: hidden }));
    const columns = definition.columns.filter(({ name }) => !hidden.includes(name)).map(toSqlColumn);
    const table: Table = {
      name: select.table,
      columns,
      timeZone: `UTC${definition.offset}`,
      key: columns.find(({ name }) => name === definition.id)?.field,
    };
    const plan = translate(select, table);
    return onlyDsl ? { dsl: plan.dsl } : inSnapshot(engine, index, (search) => executePlan(plan, search));
  });
}

/**
 * Matches the name with each mirror's alias first, and then with its table's name and the name that the
 * user gave it.
 */
function resolveMirror(tableName: string, mirrors: readonly Mirror[]): Mirror {
  const matches = (name: string): boolean => name.toLowerCase() === tableName.toLowerCase();
  const aliasesOf = (list: readonly Mirror[]): string[] => list.map(({ definition }) => aliasOf(definition));
  const byAlias = mirrors.filter(({ definition }) => matches(aliasOf(definition)));
  const found =
    byAlias.length > 0
      ? byAlias
      : mirrors.filter(({ definition, name }) => matches(definition.table) || matches(name));
  if (found.length > 1)
    throw new TableError(
      problem('tableIndex.notFound', { kind: 'ambiguous', name: tableName, known: aliasesOf(found) }),
    );
  if (found[0]) return found[0];
  throw new TableError(
    problem('tableIndex.notFound', {
      kind: 'mirror',
      name: tableName,
      known: ['goods', ...aliasesOf(mirrors)],
    }),
  );
}
