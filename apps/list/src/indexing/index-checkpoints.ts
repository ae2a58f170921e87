import { Database } from '@huojia/platform/mysql';
import { Injectable } from '@nestjs/common';
import { IndexStore } from '../engine/index-store';

interface Checkpoints {
  begun: number;
  saved: number;
  savedIn: string | null;
  ticket: number;
  /** The last external version that had been taken when the saved checkpoint was begun. */
  savedVersion: number;
}

/**
 * Tells when the index or the database has been put back to an earlier state. While there are writes, a counter is
 * raised about once a second: in the database as `begun`, then in the index, and then in the database as `saved`.
 * Whatever crashes, the index's number therefore lies between the database's two.
 */
@Injectable()
export class IndexCheckpoints {
  constructor(
    private readonly database: Database,
    private readonly store: IndexStore,
  ) {}

  /** By how many checkpoints the index is behind the database or ahead of it. */
  async gapOf(index: string): Promise<number> {
    // Read on both sides of the index, since other instances go on saving checkpoints.
    const { begun, saved, savedIn } = await this.read();
    const held = await this.store.checkpointOf(index);
    if (savedIn === index && held < saved) return saved - held;
    return held <= begun ? 0 : Math.max(0, held - (await this.read()).begun);
  }

  async saveIfWritten(index: string): Promise<void> {
    const { ticket, savedVersion, savedIn } = await this.read();
    if (ticket !== savedVersion || savedIn !== index) await this.save(index, ticket, 0);
  }

  /** For a gap whose repair has been asked for. */
  async closeGap(index: string): Promise<void> {
    await this.save(index, (await this.read()).ticket, await this.store.checkpointOf(index));
  }

  private async save(index: string, ticket: number, above: number): Promise<void> {
    const { insertId: checkpoint } = await this.database.execute(
      'UPDATE index_state SET checkpoint_begun = LAST_INSERT_ID(GREATEST(checkpoint_begun, ?) + 1)',
      [above],
    );
    await this.store.saveCheckpoint(index, checkpoint);
    await this.database.execute(
      `UPDATE index_state SET checkpoint_saved = ?, checkpoint_index = ?, checkpoint_version = ?
       WHERE checkpoint_saved < ?`,
      [checkpoint, index, ticket, checkpoint],
    );
  }

  private async read(): Promise<Checkpoints> {
    const checkpoints = await this.database.first<Checkpoints>(
      `SELECT checkpoint_begun AS begun, checkpoint_saved AS saved, checkpoint_index AS savedIn, ticket,
         checkpoint_version AS savedVersion
       FROM index_state`,
    );
    if (!checkpoints) throw new Error('The index_state table has lost its row');
    return checkpoints;
  }
}
