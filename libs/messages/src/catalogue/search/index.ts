import { goodsTable } from './goods-table';
import { indexing } from './indexing';
import { instantSearch } from './instantsearch';
import { searches } from './searches';
import { sqlMeaning } from './sql-meaning';
import { sqlSyntax } from './sql-syntax';
import { sqlUnsupported } from './sql-unsupported';

/** Searches, InstantSearch, SQL and index jobs. */
export const search = {
  ...searches,
  ...instantSearch,
  ...sqlSyntax,
  ...sqlUnsupported,
  ...sqlMeaning,
  ...goodsTable,
  ...indexing,
};
