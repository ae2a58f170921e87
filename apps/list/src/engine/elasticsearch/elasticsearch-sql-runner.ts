import type { SqlRows } from '@huojia/contracts';
import { EngineConnection, inSnapshot } from '@huojia/platform/elasticsearch';
import { SETTINGS } from '@huojia/platform/runtime';
import { executePlan, type SqlPlan } from '@huojia/search/sql';
import { Inject, Injectable } from '@nestjs/common';
import type { Settings } from '../../settings';
import type { SqlRunner } from '../sql-runner';
import { requireAttributes } from './require-attributes';

@Injectable()
export class ElasticsearchSqlRunner implements SqlRunner {
  constructor(
    private readonly connection: EngineConnection,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  run(plan: SqlPlan): Promise<SqlRows> {
    return inSnapshot(this.connection, this.settings.SEARCH_INDEX, async (search) => {
      await requireAttributes(plan.attributes, search);
      return executePlan(plan, search);
    });
  }
}
