import type { SqlRows, SqlTranslation } from '@huojia/contracts';
import { inSnapshot } from '@huojia/platform/elasticsearch';
import { executePlan, translate, type Select, type Table } from '@huojia/search/sql';
import { secretColumns } from '../secret-columns';
import { TableError } from '../table-error';
import { toSqlColumn } from './column-types';
import { aliasOf, FORMAT, listMirrors, withEngine, type Mirror } from './mirrors';

export function queryMirror(
  url: string,
  select: Select,
  onlyDsl: boolean,
  say?: (message: string) => void,
): Promise<SqlRows | SqlTranslation> {
  return withEngine(url, async (engine) => {
    const mirrors = (await listMirrors(engine)).filter(({ inService }) => inService);
    const { definition, index, hasChosenColumns } = mirrorNamed(select.table, mirrors);
    if (definition.format !== FORMAT)
      throw new TableError(
        `${select.table} was mirrored by another release. Run \`huojia table index\` again.`,
      );
    const hidden = hasChosenColumns
      ? []
      : secretColumns(definition.columns).filter((name) => name !== definition.id);
    if (hidden.length > 0)
      say?.(
        `Hidden, since they look secret and nobody chose them: ${hidden.join(', ')}. \`huojia table index\` removes them, unless --columns names them.`,
      );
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

/** By its index's name, or else by the table's own or the one that it was given. */
function mirrorNamed(written: string, mirrors: readonly Mirror[]): Mirror {
  const is = (name: string): boolean => name.toLowerCase() === written.toLowerCase();
  const byAlias = mirrors.filter(({ definition }) => is(aliasOf(definition)));
  const found =
    byAlias.length > 0 ? byAlias : mirrors.filter(({ definition, name }) => is(definition.table) || is(name));
  const aliases = (some: readonly Mirror[]): string[] => some.map(({ definition }) => aliasOf(definition));
  if (found.length > 1)
    throw new TableError(`${written} could be ${aliases(found).join(' or ')}. Write one of those.`);
  if (found[0]) return found[0];
  throw new TableError(
    `There is no table ${written}. There ${mirrors.length > 0 ? 'are' : 'is only'} ${['goods', ...aliases(mirrors)].join(', ')}.`,
  );
}
