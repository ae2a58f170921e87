import { Database } from '@huojia/platform/mysql';
import { WorkerRegistry } from '@huojia/platform/nest';
import { tokenise } from '@huojia/search/text';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { IndexStore } from '../engine/index-store';
import { SearchEngine } from '../engine/search-engine';
import { SearchCache } from '../search-cache/search-cache';
import { RefreshService } from './refresh.service';

const POLL_MS = 1000;
const WORDS_AT_ONCE = 200;
/** Longer than any refresh can take between its ticket and its write. */
const SECOND_SWEEP_SECONDS = 150;

interface Change {
  id: number;
  word: string;
  version: number;
  swept: 0 | 1;
}

/**
 * Refreshes just the goods that hold a word that was added or removed. Each word is swept twice: a refresh that was
 * under way with the old dictionary may write new goods after the first sweep.
 */
@Injectable()
export class DictionaryUpkeep implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly engine: SearchEngine,
    private readonly store: IndexStore,
    private readonly index: RefreshService,
    private readonly searches: SearchCache,
    private readonly workers: WorkerRegistry,
  ) {}

  onApplicationBootstrap(): void {
    this.workers.register('Applying dictionary changes', POLL_MS, () => this.sweep());
  }

  private async sweep(): Promise<boolean> {
    const changes = await this.database.rows<Change>(
      `SELECT id, word, version, swept_at IS NOT NULL AS swept FROM dictionary_change
       WHERE swept_at IS NULL OR swept_at < NOW(3) - INTERVAL ? SECOND ORDER BY swept_at LIMIT ?`,
      [SECOND_SWEEP_SECONDS, WORDS_AT_ONCE],
    );
    if (changes.length === 0) return false;

    await this.store.makeVisible();
    const skuIds = await this.engine.analysedBefore(
      changes.map(({ word, version }) => ({
        condition: { phrase: tokenise(word).map(({ term }) => term) },
        version,
      })),
    );
    if (skuIds.length > 0) await this.index.refresh(skuIds);
    else await this.markSwept(changes);
    return true;
  }

  private async markSwept(changes: readonly Change[]): Promise<void> {
    // An edit of a price may have brought goods to the new dictionary, and told of the price alone.
    await this.searches.clear();
    const idsOf = (swept: 0 | 1): number[] =>
      changes.filter((change) => change.swept === swept).map(({ id }) => id);
    await this.database.rowsIn('DELETE FROM dictionary_change WHERE id IN (?)', idsOf(1));
    await this.database.rowsIn('UPDATE dictionary_change SET swept_at = NOW(3) WHERE id IN (?)', idsOf(0));
  }
}
