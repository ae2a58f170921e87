import { Database } from '@huojia/platform/mysql';

const describe = ({ type, length, precision, scale, values, isNullable, isPrimary, isAutoIncrement }) =>
  [
    type,
    type.endsWith('char') && `(${length})`,
    type === 'decimal' && `(${precision},${scale})`,
    type === 'enum' && `(${values})`,
    isNullable ? 'NULL' : 'NOT NULL',
    isPrimary && 'PRIMARY KEY',
    isAutoIncrement && 'AUTO_INCREMENT',
  ]
    .filter(Boolean)
    .join(' ');

/**
 * Describes each column of a running service twice: as its entities declare it, and as its migrations created it. A
 * test expects the two to be equal.
 */
export async function describeSchema(service) {
  const database = service.get(Database);
  const { driver, entityMetadatas } = database.dataSource;
  const declared = entityMetadatas.flatMap(({ tableName, columns }) =>
    columns.map((column) => [
      `${tableName}.${column.databaseName}`,
      describe({
        ...column,
        type: driver.normalizeType(column),
        values: column.enum?.map((value) => `'${value}'`).join(),
        isAutoIncrement: column.generationStrategy === 'increment',
      }),
    ]),
  );

  const rows = await database.rows(
    `SELECT c.table_name AS tableName, c.column_name AS name, data_type AS type, column_type AS fullType,
       character_maximum_length AS length, numeric_precision AS \`precision\`, numeric_scale AS scale,
       is_nullable AS nullable, column_key AS keyKind, extra AS extra
     FROM information_schema.columns c
     JOIN information_schema.tables t ON t.table_schema = c.table_schema AND t.table_name = c.table_name
     WHERE c.table_schema = DATABASE() AND t.table_type = 'BASE TABLE' AND c.table_name <> 'migrations'`,
  );
  const migrated = rows.map((row) => [
    `${row.tableName}.${row.name}`,
    describe({
      ...row,
      values: /^enum\((.*)\)$/.exec(row.fullType)?.[1],
      isNullable: row.nullable === 'YES',
      isPrimary: row.keyKind === 'PRI',
      isAutoIncrement: row.extra.includes('auto_increment'),
    }),
  ]);
  return { declared: Object.fromEntries(declared), migrated: Object.fromEntries(migrated) };
}
