import { Code, Rejection, type SqlQuery, type SqlRows, type SqlTranslation } from '@huojia/contracts';
import { problem } from '@huojia/messages';
import { SETTINGS, withDeadline } from '@huojia/platform/runtime';
import {
  parseSelect,
  schemalessTable,
  sqlError,
  SqlError,
  translate,
  type SqlPlan,
} from '@huojia/search/sql';
import { Inject, Injectable, Optional } from '@nestjs/common';
import { bulkhead, BulkheadRejectedError } from 'cockatiel';
import { goodsTable } from '../../engine/elasticsearch/goods-table';
import { SCHEMA_VERSION } from '../../engine/fields';
import { schemaVersionOf } from '../../engine/index-store';
import { SqlRunner } from '../../engine/sql-runner';
import { IndexStateRepository } from '../../engine/state/index-state.repository';
import { MerchandisingCache } from '../../merchandising/merchandising-cache';
import type { Settings } from '../../settings';

const QUERY_TIMEOUT_MS = 55_000;
/** Few queries run at once, because shoppers search the same engine. */
const MAX_RUNNING = 2;
const MAX_WAITING = 20;

/** Translates a staff member's SELECT to the query DSL, and runs it on the index. */
@Injectable()
export class SqlService {
  private readonly bulkhead = bulkhead(MAX_RUNNING, MAX_WAITING);

  constructor(
    private readonly state: IndexStateRepository,
    private readonly merchandising: MerchandisingCache,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Optional() private readonly runner?: SqlRunner,
  ) {}

  async query({ sql, dsl }: SqlQuery): Promise<SqlRows | SqlTranslation | Rejection> {
    try {
      const select = parseSelect(sql);
      const goods = goodsTable(this.settings.SHOP_TIME_ZONE, () => this.merchandising.current().lexicon);
      const isGoods = select.table.toLowerCase() === goods.name;
      if (!isGoods && !dsl) throw sqlError('goodsTable.otherTable', { table: select.table });
      const plan = translate(select, isGoods ? goods : schemalessTable(select.table));
      return dsl ? { dsl: plan.dsl } : await this.run(plan);
    } catch (error) {
      if (error instanceof SqlError) return new Rejection({ ...error.problem, field: 'sql' });
      if (error instanceof BulkheadRejectedError)
        return new Rejection(problem('searchLimit.sqlBusy', {}), Code.rateLimited);
      throw error;
    }
  }

  private async run(plan: SqlPlan): Promise<SqlRows | Rejection> {
    const { runner } = this;
    if (!runner) throw sqlError('searchEngine.noSql', {});
    // An index of an older schema lacks columns, and one that is still being filled lacks rows.
    const { liveIndex } = await this.state.get();
    if (schemaVersionOf(liveIndex) !== SCHEMA_VERSION)
      return new Rejection(problem('searchIndex.rebuilding', {}), Code.unavailable);
    const endsAt = performance.now() + QUERY_TIMEOUT_MS;
    return this.bulkhead.execute(() => withDeadline(endsAt - performance.now(), () => runner.run(plan)));
  }
}
