import { ProductClient } from '@huojia/clients';
import { log, Repeater } from '@huojia/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { LAYOUT, SearchEngine } from '../engine/search-engine';
import { IndexStateRepository, type IndexState } from './index-state.repository';
import { RefreshService } from './refresh.service';

const CHECK_MS = 1000;

/** Creates the index when it is missing or of an older layout, and fills it from the database. */
@Injectable()
export class IndexUpkeep implements OnApplicationBootstrap {
  constructor(
    private readonly state: IndexStateRepository,
    private readonly engine: SearchEngine,
    private readonly catalogue: ProductClient,
    private readonly index: RefreshService,
  ) {}

  onApplicationBootstrap(): void {
    new Repeater('Index upkeep', CHECK_MS, async () => this.fillNextPage(await this.ensureIndex())).start();
  }

  async ensureIndex(): Promise<IndexState> {
    const exists = await this.engine.hasIndex();
    const state = await this.state.read();
    if (state.layout > LAYOUT) throw new Error('A newer release of list has taken over the index');
    if (exists && state.layout === LAYOUT) return state;
    // Recorded first, so that a crash cannot leave an empty index that nobody fills.
    await this.state.startFill(LAYOUT);
    await this.engine.createIndex();
    log.info('Created the index');
    return this.state.read();
  }

  private async fillNextPage(state: IndexState): Promise<boolean> {
    if (state.filledUpTo === null) return false;
    const skuIds = await this.catalogue.skuIdsAfter(state.filledUpTo);
    await this.index.refresh(skuIds);
    await this.state.advanceFill(state, skuIds.at(-1) ?? null);
    return true;
  }
}
