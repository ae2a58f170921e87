import type { SkuId } from '@huojia/contracts';
import { Database, type Sql } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, type QueryDeepPartialEntity } from 'typeorm';
import { SCHEMA_VERSION } from '../fields';
import { schemaVersionOf } from '../index-store';
import { IndexStateEntity } from './index-state.entity';

/** A version follows the clock in microseconds, so that it still grows after the database is restored from a backup. */
const nextAfter = (current: string): string =>
  `GREATEST(${current} + 1, CAST(UNIX_TIMESTAMP(NOW(6)) * 1000000 AS SIGNED))`;

/**
 * Another instance has changed the index that is being built. That can happen when an instance that was frozen past its
 * lease takes one more step of a rebuild. The rebuild then starts again.
 */
export class RebuildConflictError extends Error {}

/** Whether a newer release has registered an index whose schema this release cannot write. */
export function hasNewerSchema({ liveIndex, nextIndex }: IndexStateEntity): boolean {
  return [liveIndex, nextIndex].some((index) => schemaVersionOf(index) > SCHEMA_VERSION);
}

/** Each change to the indices names the index that it expects, so a late change from another instance has no effect. */
@Injectable()
export class IndexStateRepository {
  constructor(private readonly database: Database) {}

  async get(sql: Sql = this.database): Promise<IndexStateEntity> {
    const [state] = await sql.repository(IndexStateEntity).find();
    if (!state) throw new Error('The index_state table has lost its row');
    return state;
  }

  /** Serialises the transactions that call it. */
  async lock(sql: Sql): Promise<void> {
    await sql.rows('SELECT id FROM index_state FOR UPDATE');
  }

  /**
   * Takes the next external version. The caller must publish it to `IndexWriteFeed`: while a version is missing, every
   * instance caches results for only one second.
   */
  takeVersion(): Promise<IndexStateEntity & { previousVersion: number }> {
    return this.database.transaction(async (sql) => {
      const { insertId } = await sql.execute(
        `UPDATE index_state SET ticket = ${nextAfter('LAST_INSERT_ID(ticket)')}`,
      );
      return Object.assign(await this.get(sql), { previousVersion: insertId });
    });
  }

  async advanceMerchandisingVersion(sql: Sql): Promise<void> {
    await sql.execute(`UPDATE index_state SET controls_version = ${nextAfter('controls_version')}`);
  }

  /** Returns the new version. */
  async advanceDictionaryVersion(sql: Sql): Promise<number> {
    await sql.execute(`UPDATE index_state SET dictionary_version = ${nextAfter('dictionary_version')}`);
    return (await this.get(sql)).dictionaryVersion;
  }

  async clearLiveIndex(expected: string): Promise<void> {
    await this.database.repository(IndexStateEntity).update({ liveIndex: expected }, { liveIndex: null });
  }

  replaceNextIndex(expected: string | null, nextIndex: string | null): Promise<void> {
    return this.updateRebuild(expected, { nextIndex, filledUpTo: 0 });
  }

  saveFillProgress(nextIndex: string, filledUpTo: SkuId): Promise<void> {
    return this.updateRebuild(nextIndex, { filledUpTo });
  }

  promoteNextIndex(nextIndex: string): Promise<void> {
    return this.updateRebuild(nextIndex, { liveIndex: nextIndex, nextIndex: null });
  }

  /** Returns a new checkpoint, which is higher than `above` and than every earlier one. */
  async beginCheckpoint(above: number): Promise<number> {
    const { insertId } = await this.database.execute(
      'UPDATE index_state SET checkpoint_begun = LAST_INSERT_ID(GREATEST(checkpoint_begun, ?) + 1)',
      [above],
    );
    return insertId;
  }

  async finishCheckpoint(checkpoint: number, index: string, version: number): Promise<void> {
    await this.database
      .repository(IndexStateEntity)
      .update(
        { checkpointSaved: LessThan(checkpoint) },
        { checkpointSaved: checkpoint, checkpointIndex: index, checkpointVersion: version },
      );
  }

  private async updateRebuild(
    expectedNextIndex: string | null,
    changes: QueryDeepPartialEntity<IndexStateEntity>,
  ): Promise<void> {
    const { affected } = await this.database
      .repository(IndexStateEntity)
      .update({ nextIndex: expectedNextIndex ?? IsNull() }, changes);
    if (affected === 0) throw new RebuildConflictError('Another instance of list has advanced the rebuild');
  }
}
