import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { LearningStateEntity } from './learning-state.entity';

const ROW = { id: 1 };

@Injectable()
export class LearningStateRepository {
  constructor(private readonly database: Database) {}

  async get(): Promise<LearningStateEntity> {
    return this.database.repository(LearningStateEntity).findOneByOrFail(ROW);
  }

  /** Every transaction that writes interactions or rankings takes this lock first, so they run one at a time. */
  lock(sql: Sql): Promise<LearningStateEntity> {
    return sql
      .repository(LearningStateEntity)
      .findOneOrFail({ where: ROW, lock: { mode: 'pessimistic_write' } });
  }

  async update(sql: Sql, changes: Partial<LearningStateEntity>): Promise<void> {
    await sql.repository(LearningStateEntity).update(ROW, changes);
  }
}
