import type { SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { LAYOUT, layoutOf } from '../engine/index-store';

/** Following the clock keeps a counter growing even after this database is restored from a backup. */
const after = (number: string): string =>
  `GREATEST(${number} + 1, CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED))`;
export const advance = (counter: string): string => `${counter} = ${after(counter)}`;

/** A copy that was frozen past its lease may take one more step before it notices. The work is then simply begun again. */
export class Overtaken extends Error {}

export interface IndexState {
  ticket: number;
  dictionaryVersion: number;
  controlsVersion: number;
  /** The index that searches read. Its name holds its layout. */
  liveIndex: string | null;
  /** The index being built. Every refresh writes to it too. */
  nextIndex: string | null;
  filledUpTo: SkuId;
}

/** Whether a newer release has registered an index, which this one does not know how to write. */
export function isSuperseded({ liveIndex, nextIndex }: IndexState): boolean {
  return [liveIndex, nextIndex].some((index) => layoutOf(index ?? '') > LAYOUT);
}

/** The one row that all copies of list agree by. Each change names the index that it expects, so a late one does nothing. */
@Injectable()
export class IndexStateRepository {
  constructor(private readonly database: Database) {}

  read(): Promise<IndexState> {
    return readState(this.database);
  }

  /** Whoever takes one announces it to the search cache. Until then, cached answers last one second. */
  takeTicket(): Promise<IndexState & { previousTicket: number }> {
    return this.database.transaction(async (sql) => {
      const { insertId } = await sql.execute(
        `UPDATE index_state SET ticket = ${after('LAST_INSERT_ID(ticket)')}`,
      );
      return { ...(await readState(sql)), previousTicket: insertId };
    });
  }

  async forgetLive(index: string): Promise<void> {
    await this.database.execute('UPDATE index_state SET live_index = NULL WHERE live_index = ?', [index]);
  }

  async replaceNext(expected: string | null, index: string | null): Promise<void> {
    await this.change('next_index = ?, filled_up_to = 0', [index], expected);
  }

  async advanceFill(index: string, filledUpTo: SkuId): Promise<void> {
    await this.change('filled_up_to = ?', [filledUpTo], index);
  }

  async promote(index: string): Promise<void> {
    await this.change('live_index = next_index, next_index = NULL', [], index);
  }

  private async change(assignments: string, values: unknown[], expectedNext: string | null): Promise<void> {
    const { affectedRows } = await this.database.execute(
      `UPDATE index_state SET ${assignments} WHERE next_index <=> ?`,
      [...values, expectedNext],
    );
    if (affectedRows === 0) throw new Overtaken('Another copy of list has moved the rebuild on');
  }
}

export async function readState(sql: Sql): Promise<IndexState> {
  const state = await sql.first<IndexState>(
    `SELECT ticket, dictionary_version AS dictionaryVersion, controls_version AS controlsVersion,
       live_index AS liveIndex, next_index AS nextIndex, filled_up_to AS filledUpTo
     FROM index_state`,
  );
  if (!state) throw new Error('The index_state table has lost its row');
  return state;
}
