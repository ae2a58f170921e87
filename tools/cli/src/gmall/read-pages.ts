import { GMALL_CHILDREN, type GmallPage, type GmallTable } from '@huojia/contracts';
import { chunk, mapValues, sortedIndex } from 'es-toolkit/compat';
import type { GmallDatabase } from './gmall-database';
import type { RowValidator } from './row-validator';

const OWNERS_PER_PAGE = 400;
/** The services accept request bodies of up to 1 MB. */
const BYTES_PER_PAGE = 1_000_000;

export type Page = Omit<GmallPage, 'dryRun'>;

/**
 * Yields a table's valid rows (the "owners") with their child rows, such as a SKU's images. The pages' id ranges leave
 * no gap, so the shop can tell which rows gmall no longer has.
 */
export async function* readPages(
  source: GmallDatabase,
  validator: RowValidator,
  table: GmallTable,
  onProgress: (done: number, total: number) => void,
): AsyncGenerator<Page> {
  const ids: number[] = [];
  for await (const rows of source.pages(table, [])) for (const { id } of rows) ids.push(id);
  const pages = ids.length > 0 ? chunk(ids, OWNERS_PER_PAGE) : [[]];
  const ends = pages.slice(0, -1).map((page) => page.at(-1) ?? 0);

  // gmall has no index on the parent id columns, so a single scan assigns the child rows to their pages.
  const { column = '', tables = [] } = GMALL_CHILDREN[table] ?? {};
  const childIds = new Map(tables.map((child) => [child, pages.map((): number[] => [])]));
  for (const [child, byPage] of childIds) {
    for await (const rows of source.pages(child, [column]))
      for (const row of rows) byPage[sortedIndex(ends, Number(row[column]))]?.push(row.id);
  }

  validator.resetUniqueKeys();
  for (const [index, page] of pages.entries()) {
    const owners = await source.findByIds(table, page);
    const rows: Page['rows'] = { [table]: validator.filterValid(table, owners) };
    const refusedIds = owners.filter((row) => validator.isRejectedButPresent(table, row)).map(({ id }) => id);
    for (const [child, byPage] of childIds)
      rows[child] = validator.filterValid(child, await source.findByIds(child, byPage[index] ?? []));
    validator.warnOfDuplicateVariants(rows.sku_sale_attr_value ?? []);
    if (tables.length > 0) validator.resetUniqueKeys();
    yield* splitToFit(
      { table, after: ends[index - 1] ?? 0, upTo: ends[index] ?? null, refusedIds, rows },
      column,
    );
    onProgress(index * OWNERS_PER_PAGE + page.length, ids.length);
  }
}

/** Halves a page until each part fits into a request body. */
function* splitToFit(page: Page, ownerColumn: string): Generator<Page> {
  const owners = page.rows[page.table] ?? [];
  const middle = owners[(owners.length >> 1) - 1]?.id;
  if (middle === undefined || Buffer.byteLength(JSON.stringify(page)) <= BYTES_PER_PAGE) {
    yield page;
    return;
  }
  const half = (isLower: boolean): Page['rows'] =>
    mapValues(page.rows, (rows, name) =>
      rows?.filter((row) => Number(name === page.table ? row.id : row[ownerColumn]) <= middle === isLower),
    );
  yield* splitToFit({ ...page, upTo: middle, rows: half(true) }, ownerColumn);
  yield* splitToFit({ ...page, after: middle, rows: half(false) }, ownerColumn);
}
