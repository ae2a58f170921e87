import type { GmallTable } from '@huojia/contracts';
import type { Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { MergedIdEntity } from './merged-id.entity';

export interface MergedIds {
  isEmpty: boolean;
  /** Returns the id of the row that this one was merged into, if it was. */
  successorOf(table: GmallTable, id: unknown): number | undefined;
}

/** Records the ids that were merged away, so that importing a gmall database that still has one does not undo the merge. */
@Injectable()
export class MergedIdsRepository {
  async record(sql: Sql, table: GmallTable, fromId: number, intoId: number): Promise<void> {
    await sql.repository(MergedIdEntity).update({ tableName: table, targetId: fromId }, { targetId: intoId });
    await sql.execute('REPLACE INTO merged_id (table_name, id, target_id) VALUES (?)', [
      [table, fromId, intoId],
    ]);
  }

  async findAll(sql: Sql): Promise<MergedIds> {
    const merged = await sql.repository(MergedIdEntity).find();
    const targets = new Map(merged.map(({ tableName, id, targetId }) => [[tableName, id].join(), targetId]));
    return { isEmpty: targets.size === 0, successorOf: (table, id) => targets.get([table, id].join()) };
  }
}
