import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MergedIdEntity, type MergedField } from './merged-id.entity';

@Injectable()
export class MergedIdRepository {
  list(sql: Sql): Promise<MergedIdEntity[]> {
    return sql.repository(MergedIdEntity).find();
  }

  /** Every id points at the end of its chain of merges, even if the merges arrive twice or out of order. */
  async record(field: MergedField, fromId: number, intoId: number, sql: Sql): Promise<void> {
    const merged = sql.repository(MergedIdEntity);
    const targetId = (await merged.findOneBy({ field, id: intoId }))?.targetId ?? intoId;
    await merged.update({ field, targetId: fromId }, { targetId });
    await sql.execute('REPLACE INTO merged_id (field, id, target_id) VALUES (?)', [
      [field, fromId, targetId],
    ]);
  }
}
