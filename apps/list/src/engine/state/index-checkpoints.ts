import { Injectable } from '@nestjs/common';
import { IndexStore } from '../index-store';
import { IndexStateRepository } from './index-state.repository';

/**
 * A gap of up to this many checkpoints counts as a failover, which loses a few seconds of writes. An audit repairs
 * those, so they are no reason to take search offline.
 */
const MAX_FAILOVER_GAP = 10;

export interface CheckpointComparison {
  /** By how many checkpoints the index is behind the database, or ahead of it. */
  gap: number;
  /** Whether the gap shows that one of the two was restored from a backup. */
  isRestored: boolean;
}

/**
 * Detects that the index or the database has been restored to an earlier state. While there are writes, a counter is
 * incremented about once a second: in the database as "begun", then in the index, and then in the database as "saved".
 * Whatever crashes, the index's number therefore lies between the database's two.
 */
@Injectable()
export class IndexCheckpoints {
  constructor(
    private readonly state: IndexStateRepository,
    private readonly store: IndexStore,
  ) {}

  /** @param isStartUp Backups are restored while the services are down, so at start-up any gap counts as a restore. */
  async compare(index: string, isStartUp: boolean): Promise<CheckpointComparison> {
    const gap = await this.measureGap(index);
    return { gap, isRestored: gap > (isStartUp ? 0 : MAX_FAILOVER_GAP) };
  }

  async saveIfWritten(index: string): Promise<void> {
    const { version, checkpointVersion, checkpointIndex } = await this.state.get();
    if (version !== checkpointVersion || checkpointIndex !== index) await this.save(index, version, 0);
  }

  /** Brings both sides to the same checkpoint. Call it only once the repair of the gap has been requested. */
  async closeGap(index: string): Promise<void> {
    const { version } = await this.state.get();
    await this.save(index, version, await this.store.getCheckpoint(index));
  }

  private async measureGap(index: string): Promise<number> {
    // The database is read both before and after the index, since other instances go on saving checkpoints.
    const before = await this.state.get();
    const inIndex = await this.store.getCheckpoint(index);
    if (before.checkpointIndex === index && inIndex < before.checkpointSaved)
      return before.checkpointSaved - inIndex;
    if (inIndex <= before.checkpointBegun) return 0;
    const after = await this.state.get();
    return Math.max(0, inIndex - after.checkpointBegun);
  }

  private async save(index: string, version: number, above: number): Promise<void> {
    const checkpoint = await this.state.beginCheckpoint(above);
    await this.store.saveCheckpoint(index, checkpoint);
    await this.state.finishCheckpoint(checkpoint, index, version);
  }
}
