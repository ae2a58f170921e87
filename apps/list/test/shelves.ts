/** A shelf is a few goods that a test searches apart from all others. Its hits are given as positions among its rows. */
import { search } from '@huojia/testkit/api';
import { stock } from './list-service';

/** Stocks the goods, and returns a search among just those. A row may be a title alone. */
export async function shelfOf(...rows) {
  const { name, within, ids } = await stock(
    rows.map((row) => (typeof row === 'string' ? { title: row } : row)),
  );
  const positionsOf = (goods) => goods.map(({ id }) => ids.indexOf(id));
  const find = async (keyword, more) => {
    const found = await search({ ...within, keyword, ...more });
    const [shown, related] = [positionsOf(found.goodsList), positionsOf(found.relatedList)];
    const html = [...found.goodsList, ...found.relatedList].map(({ titleHtml }) => titleHtml);
    return found.match === 'exact'
      ? { ...found, exact: shown, related, html }
      : { ...found, exact: [], related: shown, html };
  };
  return Object.assign(find, { ids, within, department: name, positionsOf });
}

/** Stocks named shelves before the tests, all at once so that they share the wait for the index's refresh. */
export function useShelves(rowsByName) {
  const shelves = {};
  beforeAll(() =>
    Promise.all(
      Object.entries(rowsByName).map(async ([name, rows]) => {
        shelves[name] = await shelfOf(...rows);
      }),
    ),
  );
  return shelves;
}
