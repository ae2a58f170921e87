import { Injectable } from '@nestjs/common';
import { BasketRepository } from './basket.repository';
import { Baskets } from './baskets';
import { BoughtTogetherLists } from './bought-together-lists';
import { BoughtTogetherRepository } from './bought-together.repository';
import { findBoughtTogether, type ProductList } from './co-occurrence';

/** Only the latest orders are learned from. These two bound a run's time and memory. */
const MAX_ORDERS = 2_000_000;
const MAX_LINES = 20_000_000;
const LISTS_PER_WRITE = 200;

/** Learns each product's list from the stored orders. The caller must see to it that only one run goes on at a time. */
@Injectable()
export class BoughtTogetherLearner {
  constructor(
    private readonly baskets: BasketRepository,
    private readonly repository: BoughtTogetherRepository,
    private readonly lists: BoughtTogetherLists,
  ) {}

  /** The lists are in force on this instance when it resolves, and on the others a second later. */
  async learn(signal: AbortSignal): Promise<void> {
    // The count is read before the orders, so one that arrives during this run causes another.
    const { storedBaskets, learnedBaskets } = await this.repository.getState();
    if (storedBaskets !== learnedBaskets) {
      await this.replaceLists(await this.loadBaskets(signal), signal);
      await this.repository.markLearned(storedBaskets);
    }
    await this.lists.refreshVersion();
  }

  private async loadBaskets(signal: AbortSignal): Promise<Baskets> {
    const baskets = new Baskets();
    for await (const page of this.baskets.readNewest(MAX_ORDERS)) {
      signal.throwIfAborted();
      for (const basket of page) {
        if (baskets.lineCount + basket.spuIds.length > MAX_LINES) return baskets;
        baskets.add(basket);
      }
    }
    return baskets;
  }

  /** A list is replaced whole, so a run that dies leaves each product with its last good list or with its new one. */
  private async replaceLists(baskets: Baskets, signal: AbortSignal): Promise<void> {
    const unsaved: ProductList[] = [];
    for await (const list of findBoughtTogether(baskets, signal)) {
      signal.throwIfAborted();
      if (unsaved.push(list) === LISTS_PER_WRITE) await this.repository.saveChanged(unsaved.splice(0));
    }
    await this.repository.saveChanged(unsaved);
    await this.repository.deleteUnless((spuId) => baskets.has(spuId));
  }
}
