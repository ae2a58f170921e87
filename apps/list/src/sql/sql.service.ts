import { Code, Rejection, type SqlQuery, type SqlRows, type SqlTranslation } from '@huojia/contracts';
import { EngineConnection, inSnapshot } from '@huojia/platform/elasticsearch';
import { DependencyUnavailableError, SETTINGS, withDeadline } from '@huojia/platform/runtime';
import { executePlan, parseSelect, schemalessTable, SqlError, translate } from '@huojia/search/sql';
import { Inject, Injectable } from '@nestjs/common';
import { bulkhead, BulkheadRejectedError } from 'cockatiel';
import { LiveControls } from '../controls/live-controls';
import { LAYOUT, layoutOf } from '../engine/index-store';
import { IndexStateRepository } from '../indexing/index-state.repository';
import type { Settings } from '../settings';
import { goodsTable } from './goods-table';

const QUERY_MS = 55_000;
/** Shoppers search the same engine. */
const [AT_ONCE, WAITING] = [2, 20];

@Injectable()
export class SqlService {
  private readonly turns = bulkhead(AT_ONCE, WAITING);

  constructor(
    @Inject(EngineConnection) private readonly engine: EngineConnection | null,
    private readonly state: IndexStateRepository,
    private readonly controls: LiveControls,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async answer({ sql, dsl }: SqlQuery): Promise<SqlRows | SqlTranslation | Rejection> {
    try {
      const select = parseSelect(sql);
      const goods = goodsTable(this.settings.SHOP_TIME_ZONE, () => this.controls.current().lexicon);
      const isGoods = select.table.toLowerCase() === goods.name;
      if (!isGoods && !dsl) throw new SqlError(`There is no table ${select.table}. The only one is goods`);
      const plan = translate(select, isGoods ? goods : schemalessTable(select.table));
      if (dsl) return { dsl: plan.dsl };
      const { engine } = this;
      if (!engine)
        throw new SqlError(
          'SQL needs Elasticsearch or OpenSearch, and this shop searches with Redis. `huojia up --engine elasticsearch` changes that',
        );
      await this.checkIndex();
      const endsAt = performance.now() + QUERY_MS;
      return await this.turns.execute(() =>
        withDeadline(endsAt - performance.now(), () =>
          inSnapshot(engine, this.settings.SEARCH_INDEX, (search) => executePlan(plan, search)),
        ),
      );
    } catch (error) {
      if (error instanceof SqlError) return new Rejection(`sql: ${error.message}`);
      if (error instanceof BulkheadRejectedError)
        return new Rejection('Too many queries are waiting; try again shortly', Code.rateLimited);
      throw error;
    }
  }

  /** An older index lacks columns, and one that is still filling lacks rows. Either would give a wrong answer. */
  private async checkIndex(): Promise<void> {
    const { liveIndex } = await this.state.read();
    if (layoutOf(liveIndex ?? '') !== LAYOUT)
      throw new DependencyUnavailableError('the index, which is being rebuilt,');
  }
}
