import type { SkuId } from '@huojia/model';
import { Database, type Sql } from '@huojia/mysql';
import { Injectable } from '@nestjs/common';

export interface IndexState {
  ticket: number;
  layout: number;
  dictionaryVersion: number;
  controlsVersion: number;
  fillRound: number;
  filledUpTo: SkuId | null;
}

/** Following the clock keeps a counter growing even after this database is restored from a backup. */
export const advance = (counter: string): string =>
  `${counter} = GREATEST(${counter} + 1, CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED))`;

/** The one row that all copies of list agree by. */
@Injectable()
export class IndexStateRepository {
  constructor(private readonly database: Database) {}

  read(): Promise<IndexState> {
    return readState(this.database);
  }

  takeTicket(): Promise<IndexState> {
    return this.database.transaction(async (sql) => {
      await sql.execute(`UPDATE index_state SET ${advance('ticket')}`);
      return readState(sql);
    });
  }

  async startFill(layout: number): Promise<void> {
    await this.database.execute(
      'UPDATE index_state SET layout = ?, fill_round = fill_round + 1, filled_up_to = 0 WHERE layout <= ?',
      [layout, layout],
    );
  }

  /** Does nothing if the fill has started over, or another copy has moved it on, since `state` was read. */
  async advanceFill(state: IndexState, filledUpTo: SkuId | null): Promise<void> {
    await this.database.execute(
      'UPDATE index_state SET filled_up_to = ? WHERE fill_round = ? AND filled_up_to = ?',
      [filledUpTo, state.fillRound, state.filledUpTo],
    );
  }
}

export async function readState(sql: Sql): Promise<IndexState> {
  const state = await sql.first<IndexState>(
    `SELECT ticket, layout, dictionary_version AS dictionaryVersion, controls_version AS controlsVersion,
       fill_round AS fillRound, filled_up_to AS filledUpTo
     FROM index_state`,
  );
  if (!state) throw new Error('The index_state table has lost its row');
  return state;
}
